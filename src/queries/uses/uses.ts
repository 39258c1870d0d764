import { ABSENT } from '../../corpus/word-table';
import type { Model } from '../../model/model';
import { atOnce, type Steps } from '../../runtime/steps';
import { markupReaderOf } from '../../text/markup/markup';
import { entryOf, wordsInText } from '../lookup/lookup';
import { wordAt } from '../lookup/word-at';
import { declaringLine } from './declaring-line';
import { matchesIn, type Use } from './file-matches';
import { likelyFiles } from './likely-files';
import { spellingPattern } from './search-pattern';

export type { Use };

/** One way to look for a term. */
interface Search {
  readonly pattern: RegExp;
  accepts(match: Use): boolean;
}

/** Chinese has no letter case, and needs no space beside a word. */
const WITHIN_WORD = /^[\p{LC}\p{Nd}_]{2}$/u;
/** A line of Chinese may wrap within a word. */
const BETWEEN_IDEOGRAPHS = /(?<=\p{sc=Han})(?=\p{sc=Han})/gu;
/** Reading a file's markup line by line is slow. The limit is a guess. */
const MAX_DECODED_BYTES = 2 ** 20;

/**
 * Lines that hold a word or a longer term, in the files as they are now. Its declaration comes first, then the lines
 * that spell it as asked.
 */
export function findUses(model: Model, term: string, limit: number): Use[] {
  return atOnce(searchForUses(model, term, limit));
}

/** The same, with a pause before each file. A term that none of them holds has them all read twice. */
export function* searchForUses(model: Model, term: string, limit: number): Steps<Use[]> {
  if (model.kind === 'imported' || term === '') return [];
  const { files, report } = model;
  const entry = entryOf(model, term);
  const candidates = likelyFiles(model, term).map((index) => files[index]);
  const found = new Map<string, Use>();
  function* search({ pattern, accepts }: Search, among = candidates): Steps {
    for (const [index, { path }] of among.entries()) {
      yield;
      // The lines are spread over the files.
      const enough = found.size + Math.ceil((limit - found.size) / (among.length - index));
      for (const match of found.size < enough ? matchesIn(path, report.settings.encoding, pattern) : []) {
        const key = lineKey(match);
        if (!found.has(key) && accepts(match) && found.set(key, match).size === enough) break;
      }
    }
  }

  const source = spellingPattern(term).replace(BETWEEN_IDEOGRAPHS, String.raw`(?:[ \t]*\n[ \t]*)?`);
  const asAsked = new RegExp(source, 'g');
  // The flag does not know the capitals of Turkish.
  const inAnyCase = new RegExp(source.replace(/[iı]/g, '[iıİ]'), 'gi');
  if (entry !== ABSENT) {
    const isWord = (match: Use): boolean => wordMatched(model, match) !== undefined;
    const declaration = limit > 0 && declaringLine(model, entry, asAsked, isWord);
    if (declaration) found.set(lineKey(declaration), declaration);
    yield* search({ pattern: asAsked, accepts: isWord });
    yield* search({ pattern: inAnyCase, accepts: (match) => wordMatched(model, match) === entry });
  }
  if (found.size === 0) yield* search({ pattern: asAsked, accepts: standsWhole });
  if (found.size === 0) yield* search({ pattern: inAnyCase, accepts: standsWhole });
  if (found.size === 0 && entry !== ABSENT) {
    const small = candidates.filter(({ size }) => size <= MAX_DECODED_BYTES);
    yield* search({ pattern: /\S.*/g, accepts: (line) => holdsOnceDecoded(model, line, entry) }, small);
  }
  return [...found.values()];
}

function lineKey({ path, cell, line }: Use): string {
  return `${cell} ${line} ${path}`;
}

/** The entry that the tokenizer reads there, unless the match is only a piece of a word. */
function wordMatched(model: Model, { path, text, start, end }: Use): number | undefined {
  const span = wordAt(model, { fileName: path, line: text, character: start });
  return span?.start === start && span.end === end ? entryOf(model, span.word) : undefined;
}

function standsWhole({ text, start, end }: Use): boolean {
  return [start, end].every((at) => !WITHIN_WORD.test(text.charAt(at - 1) + text.charAt(at)));
}

/** For a word that no file spells plainly: `caf&eacute;`, `**learning** rate`, or full-width letters. */
function holdsOnceDecoded(model: Model, { path, text }: Use, entry: number): boolean {
  const sections = markupReaderOf(path, text)?.(text) ?? [{ text, format: 'prose' as const }];
  return sections.some((section) =>
    wordsInText(model, section.text, section.format).some((word) => entryOf(model, word.text) === entry),
  );
}
