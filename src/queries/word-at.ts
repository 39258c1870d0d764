import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { languageOf } from '../text/languages';
import { isSymbol } from '../text/spelling';
import { type Format, tokensOf } from '../text/tokenize';
import { entryOf } from './lookup';

export interface LinePosition {
  readonly fileName: string;
  /** The text of the line. */
  readonly line: string;
  readonly character: number;
}

export interface WordSpan {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** Only this much of a very long line is read on each side of the position. */
const REACH = 1000;

/** The word that training saw at a position, or else the one that it would have seen. */
export function wordAt(model: Model, { fileName, line, character }: LinePosition): WordSpan | undefined {
  const offset = Math.max(0, character - REACH);
  const text = line.slice(offset, character + REACH);
  // One line does not show whether it is code or part of a long comment, so each reading is tried.
  const formats: (Format | undefined)[] = [
    model.isVerbatim ? 'prepared' : undefined,
    languageOf(fileName),
    'prose',
  ];
  const readings = formats.flatMap(
    (format) => (format && spanAt(wordsIn(text, format), character - offset)) ?? [],
  );
  const found =
    readings.find(({ word }) => entryOf(model, word) !== ABSENT) ??
    readings[model.isVerbatim ? readings.length - 1 : 0];
  return found && { word: found.word, start: found.start + offset, end: found.end + offset };
}

function wordsIn(text: string, format: Format): WordSpan[] {
  return tokensOf(text, format)
    .filter((token) => format === 'prepared' || !isSymbol(token.text))
    .map(({ text: word, start, end }) => ({ word, start, end }));
}

/** A cursor just after a word is still on it, unless another begins there. */
function spanAt(spans: readonly WordSpan[], at: number): WordSpan | undefined {
  return spans.find(({ start, end }) => start <= at && at < end) ?? spans.find(({ end }) => end === at);
}
