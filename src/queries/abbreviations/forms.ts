import { idsWhere } from '../../corpus/vocabulary';
import { ABSENT } from '../../corpus/word-table';
import type { Model } from '../../model/model';
import { perModel } from '../../model/per-model';
import { fold, partsOf } from '../../text/spelling';
import { exactIdOf } from '../lookup/entries';
import { searchedSize } from '../lookup/searched-words';
import { abbreviates } from './letters';

/** A word in all its letter cases. */
interface Form {
  readonly folded: string;
  /** Folded, unless it is a name of several parts. */
  readonly word: string;
  /** Of a name of several parts: `rw` for `ResponseWriter`. */
  readonly initials?: string;
  /** In rising order. */
  readonly ids: readonly number[];
}

interface Spelling {
  readonly spelling: string;
  readonly folded: string;
}

/** A guess: nearly any two letters are a word of some workspace. */
const MIN_COMPOUND_PART = 3;

/** The form whose `word` this is. */
export function formOf(model: Model, word: string): Form | undefined {
  const upper = word.toUpperCase();
  // Any other mix of cases has several parts.
  const spellings = new Set([word, upper.slice(0, 1) + word.slice(1), upper, upper.replace(/S$/, 's')]);
  const ids = [...spellings]
    .map((spelling) => exactIdOf(model, spelling))
    .filter((id) => id !== ABSENT && readingOf(model.words.at(id))?.word === word)
    .sort((a, b) => a - b);
  const reading = ids.length > 0 ? readingOf(model.words.at(ids[0])) : undefined;
  return reading && { ...reading, ids };
}

/** The words that have a folded short form's letters in order, and the names that have them as initials. */
export function formsAbbreviatedAs(model: Model, short: string): Form[] {
  const words = spellingsWithInitial(model, short.slice(0, 1))
    .filter(({ folded }) => folded === short || abbreviates(short, folded))
    .flatMap(({ spelling }) => readingOf(spelling) ?? [])
    .filter(({ folded, initials }) => (initials ? initials === short : folded !== short))
    .map(({ word }) => word);
  return [...new Set(words)].flatMap((word) => formOf(model, word) ?? []);
}

export function usesOfForm(model: Model, { ids }: Form): number {
  return ids.reduce((sum, id) => sum + model.usesOf(id), 0);
}

/** Two known words run together, such as `filename`. */
export function isCompound(model: Model, word: string): boolean {
  for (let cut = MIN_COMPOUND_PART; cut < word.length - MIN_COMPOUND_PART; cut++) {
    if (formOf(model, word.slice(0, cut)) && formOf(model, word.slice(cut))) return true;
  }
  return false;
}

/** Only letters, and underscores between them, make a form. */
function readingOf(spelling: string): Omit<Form, 'ids'> | undefined {
  if (!/^\p{LC}+(_\p{LC}+)*$/u.test(spelling)) return undefined;
  const parts = partsOf(spelling);
  const folded = fold(spelling);
  if (parts.length < 2) return { folded, word: folded };
  return { folded, word: spelling, initials: parts.map(([initial]) => initial).join('') };
}

const spellingsByInitial = perModel(() => new Map<string, Spelling[]>());

/** Listed for one letter at a time, since the first hover would feel them all. */
function spellingsWithInitial(model: Model, initial: string): Spelling[] {
  const listed = spellingsByInitial(model).get(initial);
  if (listed) return listed;
  const { bytes, starts } = model.words.data;
  const [lower, upper] = [initial, initial.toUpperCase()].map((letter) => Buffer.from(letter)[0]);
  const mayBegin = (id: number): boolean => bytes[starts[id]] === lower || bytes[starts[id]] === upper;
  const spellings = Array.from(idsWhere(searchedSize(model), mayBegin), (id) => model.words.at(id))
    .map((spelling) => ({ spelling, folded: fold(spelling) }))
    .filter(({ folded }) => folded.startsWith(initial));
  spellingsByInitial(model).set(initial, spellings);
  return spellings;
}
