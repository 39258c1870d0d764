// Chooses the line that stands for a passage. It has no say in the order of the files.

import { sortKeyOf } from '../../corpus/part-index';
import type { TrainedModel } from '../../model/model';
import { perModelInSteps } from '../../model/per-model';
import { inSteps, type Steps } from '../../runtime/steps';
import { tokensOf } from '../../text/scan/tokenize';
import { fold, partsOf } from '../../text/spelling';
import { readingOf } from '../lookup/reading';
import { beginningOf } from './forms';

/** A word or name of a line, with the stems of its parts and its own spelling. */
export interface LineWord {
  readonly start: number;
  readonly end: number;
  readonly terms: readonly string[];
}

export interface Wanted {
  /** Of each term of a query. */
  readonly weights: ReadonlyMap<string, number>;
  /** Rules most lines out, far more quickly than reading their words would. */
  mayBeIn(line: string): boolean;
}

type TermUses = ReadonlyMap<string, number>;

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
export function wantedBy(model: TrainedModel, query: string, uses: TermUses): Wanted {
  const words = tokensOf(query, 'prose').map(({ text }) => text);
  const telling = words.filter((word) => !readingOf(model).isStopWord(word));
  const spellings = (telling.length > 0 ? telling : words).flatMap(spellingsIn);
  const terms = spellings.map(readingOf(model).stemOf);
  const beginnings = spellings.map((spelling) => sortKeyOf(beginningOf(model, spelling)));
  return {
    weights: new Map(terms.map((term) => [term, 1 / Math.log(Math.E + (uses.get(term) ?? 0))])),
    mayBeIn(line): boolean {
      // Folding may respell a letter beyond ASCII.
      if (/\P{ASCII}/u.test(line)) return true;
      const lowered = line.toLowerCase();
      return beginnings.some((beginning) => lowered.includes(beginning));
    },
  };
}

export function fitOf(words: readonly LineWord[], { weights }: Wanted): LineFit {
  const weightOf = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  const matches = words.filter(({ terms }) => terms.some((term) => weights.has(term)));
  return {
    score: weightOf(new Set(matches.flatMap(({ terms }) => terms))),
    word: matches.sort((a, b) => weightOf(b.terms) - weightOf(a.terms))[0],
  };
}

function termsOf(model: TrainedModel, word: string): string[] {
  return [...new Set(spellingsIn(word).map(readingOf(model).stemOf))];
}

function spellingsIn(word: string): string[] {
  return [fold(word), ...partsOf(word)];
}

export const usesOfTerms: (model: TrainedModel) => Steps<TermUses> = perModelInSteps(function* (
  model: TrainedModel,
): Steps<TermUses> {
  const uses = new Map<string, number>();
  yield* inSteps(Math.min(model.size, WORDS_COUNTED), (id) => {
    for (const term of termsOf(model, model.words.at(id)))
      uses.set(term, (uses.get(term) ?? 0) + model.usesOf(id));
  });
  return uses;
});
