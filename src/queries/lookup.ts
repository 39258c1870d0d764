import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { fold } from '../text/spelling';
import { perModel } from './per-model';
import { WordFinder } from './word-finder';

const finderOf = perModel(({ words }) => new WordFinder(words));
const rareFinderOf = perModel(({ training }) => training && new WordFinder(training.lexicon.rareWords));

/** The id of a word that has a vector, or `ABSENT`. An exact entry always wins. */
export function lookUp(model: Model, word: string): number {
  return firstFound(model, word, (spelling) => exactIdOf(model, spelling));
}

export function exactIdOf(model: Model, word: string): number {
  return finderOf(model).idOf(word);
}

/** The word's place in the lexicon, which also lists the words too rare for a vector, or `ABSENT`. */
export function entryOf(model: Model, word: string): number {
  return firstFound(model, word, (spelling) => exactEntryOf(model, spelling));
}

export function exactEntryOf(model: Model, word: string): number {
  const id = exactIdOf(model, word);
  if (id !== ABSENT) return id;
  const rareId = rareFinderOf(model)?.idOf(word) ?? ABSENT;
  return rareId === ABSENT ? ABSENT : model.size + rareId;
}

/** The word at a place in the lexicon. */
export function spellingOf(model: Model, entry: number): string {
  const rareWords = model.training?.lexicon.rareWords;
  return rareWords && entry >= model.size ? rareWords.at(entry - model.size) : model.words.at(entry);
}

function firstFound(model: Model, word: string, find: (spelling: string) => number): number {
  const exact = find(word);
  if (exact !== ABSENT) return exact;
  // Vector files write a phrase with `_`.
  return find(model.isVerbatim ? word.replaceAll(' ', '_') : fold(word));
}
