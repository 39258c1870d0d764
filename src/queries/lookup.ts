import { Role } from '../corpus/roles';
import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { fold, looksLikeName } from '../text/spelling';
import { perModel } from './per-model';
import { WordFinder } from './word-finder';

const finderOf = perModel(({ words }) => new WordFinder(words));
const rareFinderOf = perModel(({ training }) => training && new WordFinder(training.lexicon.rareWords));

/** The id of a word that has a vector, or `ABSENT`. */
export function lookUp(model: Model, word: string): number {
  const entry = entryOf(model, word);
  return entry < model.size ? entry : ABSENT;
}

export function exactIdOf(model: Model, word: string): number {
  return finderOf(model).idOf(word);
}

/** The word's place in the lexicon, which also lists the words too rare for a vector, or `ABSENT`. */
export function entryOf(model: Model, word: string): number {
  const exact = exactEntryOf(model, word);
  if (model.isVerbatim) return exact === ABSENT ? phraseEntryOf(model, word) : exact;
  const folded = fold(word);
  if (folded === word) return exact;
  const inProse = exactEntryOf(model, folded);
  return exact === ABSENT || (!looksLikeName(word) && outweighs(model, inProse, exact)) ? inProse : exact;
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

/**
 * `Result` may be a name of the code, or how prose spells `result`. The bar is a square root, so that 3 uses in
 * snippets do not hide a word of 400, while a class of 500 uses stands beside a word of 5,000.
 */
function outweighs(model: Model, inProse: number, name: number): boolean {
  if (inProse === ABSENT || model.roleOf(inProse) !== Role.Word) return false;
  return model.countOf(name) < Math.sqrt(model.countOf(inProse));
}

/** Vector files write a phrase with `_`, and our exports add another where a name has that spelling already. */
function phraseEntryOf(model: Model, phrase: string): number {
  if (!phrase.includes(' ')) return ABSENT;
  const joined = phrase.replaceAll(' ', '_');
  const [plain, marked] = [joined, `${joined}_`].map((spelling) => exactEntryOf(model, spelling));
  return plain === ABSENT || marked === ABSENT ? plain : marked;
}
