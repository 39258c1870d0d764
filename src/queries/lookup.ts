import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { fold } from '../text/spelling';

/** The id of a word that has a vector, or `ABSENT`. An exact entry always wins. */
export function lookUp(model: Model, word: string): number {
  const exact = model.words.idOf(word);
  return exact !== ABSENT || model.isVerbatim ? exact : model.words.idOf(fold(word));
}

/** The word's place in the lexicon, which also lists the words too rare for a vector, or `ABSENT`. */
export function entryOf(model: Model, word: string): number {
  for (const spelling of model.isVerbatim ? [word] : [word, fold(word)]) {
    const id = model.words.idOf(spelling);
    if (id !== ABSENT) return id;
    const rareId = model.training?.lexicon.rareWords.idOf(spelling) ?? ABSENT;
    if (rareId !== ABSENT) return model.size + rareId;
  }
  return ABSENT;
}
