import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { languageOf } from '../text/languages/languages';
import { likelyExpansion } from './abbreviations/claim';
import type { Result } from './answer';
import { isFunctionWord, lookUp } from './lookup/lookup';
import { readingOf } from './lookup/reading';
import { type LinePosition, type WordSpan, wordAt } from './lookup/word-at';
import { hasThinEvidence } from './similar/meaning';
import { similar, WEAK_SCORE } from './similar/similar';

export interface Hint extends WordSpan {
  readonly results: readonly Result[];
  /** What the word stands for, if it is an abbreviation. */
  readonly expansion?: string;
}

const HINT_LENGTH = 5;

/** What hover shows. It comes unasked, so it keeps silent on keywords, stop words, thin evidence and weak matches. */
export function hint(model: Model, position: LinePosition): Hint | undefined {
  const span = wordAt(model, position);
  const language = languageOf(position.fileName);
  if (!span || language?.keywords.includes(span.word)) return undefined;
  const id = lookUp(model, span.word);
  if (id === ABSENT || !model.isAnswer(id) || hasThinEvidence(model, id)) return undefined;
  if (language ? isFunctionWord(model, id) : readingOf(model).isStopWord(span.word)) return undefined;
  const results = similar(model, span.word, HINT_LENGTH).results.filter(
    ({ word, score }) => score >= WEAK_SCORE && !isFunctionWord(model, lookUp(model, word)),
  );
  return results.length > 0 ? { ...span, results, expansion: likelyExpansion(model, span.word) } : undefined;
}
