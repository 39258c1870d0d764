import { idsWhere } from '../../corpus/vocabulary';
import type { Model, TrainedModel } from '../../model/model';
import { evenlySpread } from '../../vectors/evenly-spread';

/** Searches by spelling read word after word, so they stop here. A guess at what keeps typing responsive on a huge model. */
const MAX_SEARCHED_WORDS = 200_000;

/** How many words with a vector, the most frequent first, a search by spelling reads. */
export function searchedSize(model: Model): number {
  return Math.min(model.size, MAX_SEARCHED_WORDS);
}

/** Those words, and up to as many of the rare ones that have text. */
export function searchedEntries(model: TrainedModel): number[] {
  const { rareWords } = model.lexicon;
  const withText = idsWhere(rareWords.size, (id) => rareWords.byteLengthAt(id) > 0);
  const rareEntries = evenlySpread(withText.length, MAX_SEARCHED_WORDS).map(
    (at) => model.size + withText[at],
  );
  return [...Array(searchedSize(model)).keys(), ...rareEntries];
}
