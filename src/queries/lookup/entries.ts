// An entry is a word's place in the lexicon: first the words with a vector, then those too rare for one.
import { ABSENT } from '../../corpus/word-table';
import type { Model, TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';
import { WordFinder } from './word-finder';

const finderOf = perModel(({ words }: Model) => new WordFinder(words));
const rareFinderOf = perModel(({ lexicon }: TrainedModel) => new WordFinder(lexicon.rareWords));

/** The id of the word with a vector that is spelt just so, or `ABSENT`. */
export function exactIdOf(model: Model, word: string): number {
  return finderOf(model).idOf(word);
}

export function exactEntryOf(model: Model, word: string): number {
  const id = exactIdOf(model, word);
  if (id !== ABSENT || model.kind === 'imported') return id;
  const rareId = rareFinderOf(model).idOf(word);
  return rareId === ABSENT ? ABSENT : model.size + rareId;
}

export function spellingOf(model: Model, entry: number): string {
  const isRare = model.kind === 'trained' && entry >= model.size;
  return isRare ? model.lexicon.rareWords.at(entry - model.size) : model.words.at(entry);
}
