// The entries that a word of a query stands for.

import { sortKeyOf } from '../../corpus/part-index';
import { ABSENT } from '../../corpus/word-table';
import { partIndexOf, type TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';
import { inSteps, type Steps } from '../../runtime/steps';
import { TopScores } from '../../vectors/top-scores';
import { exactEntryOf, spellingOf } from '../lookup/entries';
import { readingOf } from '../lookup/reading';
import { EntrySet } from './entry-set';

/** Guesses: enough words to show a language's usual endings, and few enough endings that hashes seldom match by chance. */
const WORDS_FOR_ENDINGS = 1000;
const MAX_ENDINGS = 8;
const MAX_COMPLETIONS = 5;

/** What all forms of a folded word begin with. A stemmer may change the last letter that it keeps: `query`, `queri`. */
export function beginningOf(model: TrainedModel, word: string): string {
  const shared = sharedBeginning(sortKeyOf(word), sortKeyOf(readingOf(model).stemOf(word)));
  return shared.length > 3 ? shared.slice(0, -1) : shared || word;
}

/** The entries that are some form of a folded word, or have one as a part, added to `entries`. */
export function* holdersOf(
  model: TrainedModel,
  word: string,
  entries: EntrySet = new EntrySet(model.lexicon.uses.length),
): Steps<EntrySet> {
  const index = partIndexOf(model);
  const { stemOf } = readingOf(model);
  const stem = stemOf(word);
  for (const entry of formsWithoutText(model, word)) entries.add(entry);
  const { first, end } = index.rangeOf(beginningOf(model, word));
  yield* inSteps(end - first, (at) => {
    if (stemOf(index.parts.at(first + at)) === stem)
      index.forEachHolderOf(first + at, (entry) => entries.add(entry));
  });
  return entries;
}

/** The most used parts that a half-typed word may become. */
export function completionsOf(model: TrainedModel, typed: string): string[] {
  const index = partIndexOf(model);
  const { first, end } = index.rangeOf(typed);
  const best = new TopScores(MAX_COMPLETIONS);
  for (let part = first; part < end; part++) {
    let uses = 0;
    index.forEachHolderOf(part, (entry) => {
      uses += model.usesOf(entry);
    });
    best.offer(part, uses);
  }
  return best.sorted().map(({ id }) => index.parts.at(id));
}

/** A rare word of prose is known only by its hash, so its forms must be guessed before they can be looked up. */
function formsWithoutText(model: TrainedModel, word: string): number[] {
  const { stemOf } = readingOf(model);
  const root = sharedBeginning(word, stemOf(word));
  const guesses = new Set([word, ...endingsOf(model).map((ending) => root + ending)]);
  return [...guesses]
    .filter((guess) => stemOf(guess) === stemOf(word))
    .map((guess) => exactEntryOf(model, guess))
    .filter((entry) => entry !== ABSENT && spellingOf(model, entry) === '');
}

const endingsOf = perModel((model: TrainedModel): string[] => {
  const { stemOf } = readingOf(model);
  const counts = new Map<string, number>();
  for (let id = 0; id < Math.min(model.size, WORDS_FOR_ENDINGS); id++) {
    const word = model.words.at(id);
    if (!/^[\p{Ll}\p{Lo}\p{M}]+$/u.test(word)) continue;
    const ending = word.slice(sharedBeginning(word, stemOf(word)).length);
    counts.set(ending, (counts.get(ending) ?? 0) + 1);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_ENDINGS)
    .map(([ending]) => ending);
});

function sharedBeginning(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}
