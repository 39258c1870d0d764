import type { Edit } from './one-edit';

/** The slips that seldom make a name that someone meant: two letters swapped, one doubled, or one dropped from within. */
export function isTelltale(word: string, { at, meant, typed }: Edit): boolean {
  if (meant === '') return typed === word[at - 1];
  if (typed === '') return meant === word[at - 1] || (at > 0 && at < word.length - 1);
  return meant.length === 2;
}
