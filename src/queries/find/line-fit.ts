// Chooses the line that stands for a passage. It has no say in the order of the files.
import type { TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';
import { tokensOf } from '../../text/scan/tokenize';
import { fold, partsOf } from '../../text/spelling';
import { readingOf } from '../lookup/reading';

/** A word or name of a line, with the stems of its parts and its own spelling. */
export interface LineWord {
  readonly start: number;
  readonly end: number;
  readonly terms: readonly string[];
}

/** The weight of each term of a query. */
export type Wanted = ReadonlyMap<string, number>;

export interface LineFit {
  /** The weights of the distinct terms that the line holds. */
  readonly score: number;
  /** The word that gives most of it. */
  readonly word?: LineWord;
}

/** Enough to tell common terms from rare ones, at the same cost for any model. A guess. */
const WORDS_COUNTED = 5000;
/** A line may be a whole paragraph. One longer than this is data. */
const MAX_LINE_LENGTH = 10_000;

export function wordsOfLine(model: TrainedModel, line: string): LineWord[] {
  return tokensOf(line.slice(0, MAX_LINE_LENGTH), 'prose').map(({ text, start, end }) => ({
    start,
    end,
    terms: termsOf(model, text),
  }));
}

/** Rare terms weigh more, and stop words count only where there is nothing else. */
export function wantedBy(model: TrainedModel, query: string): Wanted {
  const words = tokensOf(query, 'prose').map(({ text }) => text);
  const telling = words.filter((word) => !readingOf(model).isStopWord(word));
  const uses = usesOfTerms(model);
  const terms = (telling.length > 0 ? telling : words).flatMap((word) => termsOf(model, word));
  return new Map(terms.map((term) => [term, 1 / Math.log(Math.E + (uses.get(term) ?? 0))]));
}

export function fitOf(words: readonly LineWord[], wanted: Wanted): LineFit {
  const weightOf = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + (wanted.get(term) ?? 0), 0);
  const matches = words.filter(({ terms }) => terms.some((term) => wanted.has(term)));
  return {
    score: weightOf(new Set(matches.flatMap(({ terms }) => terms))),
    word: matches.sort((a, b) => weightOf(b.terms) - weightOf(a.terms))[0],
  };
}

function termsOf(model: TrainedModel, word: string): string[] {
  const { stemOf } = readingOf(model);
  return [...new Set([fold(word), ...partsOf(word)].map(stemOf))];
}

const usesOfTerms = perModel((model: TrainedModel): ReadonlyMap<string, number> => {
  const uses = new Map<string, number>();
  for (let id = 0; id < Math.min(model.size, WORDS_COUNTED); id++)
    for (const term of termsOf(model, model.words.at(id)))
      uses.set(term, (uses.get(term) ?? 0) + model.usesOf(id));
  return uses;
});
