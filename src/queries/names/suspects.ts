import { Role } from '../../corpus/roles';
import { idsWhere } from '../../corpus/vocabulary';
import type { Model } from '../../model/model';

/** A rare entry of the lexicon that is spelt like a common word. Its uses have yet to be looked at. */
export interface Suspect {
  readonly kind: 'typo' | 'variant';
  readonly entry: number;
  /** The id of the common word. */
  readonly common: number;
  /** How well the common word must fit the rare one's places. The less the spelling tells, the higher. */
  readonly minFit: number;
}

const MAX_RARE_USES = 4;
const MIN_COMMON_USES = 5;
/** The common word has at least this many times the uses of the rare one. */
const MIN_USE_RATIO = 4;
const MIN_COMMON_BYTES = 6;
const MAX_COMMON_WORDS = 100_000;
const FIRST_TIER_WORDS = 2 ** 14;

/**
 * The most frequent words that are long enough for a likeness not to be chance. They come in two tiers, the more used
 * first: a huge workspace has suspects enough in the first, which is far quicker to search.
 */
export function commonWordTiers(model: Model): number[][] {
  const isCommon = (id: number): boolean =>
    model.usesOf(id) >= MIN_COMMON_USES && model.words.byteLengthAt(id) >= MIN_COMMON_BYTES;
  const ids = Array.from(idsWhere(model.size, isCommon).subarray(0, MAX_COMMON_WORDS));
  if (ids.length <= FIRST_TIER_WORDS) return [ids];
  const bar = model.usesOf(ids[FIRST_TIER_WORDS]);
  return [ids.filter((id) => model.usesOf(id) >= bar), ids.filter((id) => model.usesOf(id) < bar)];
}

export function isRare(model: Model, entry: number): boolean {
  const uses = model.usesOf(entry);
  return uses > 0 && uses <= MAX_RARE_USES && model.isAnswer(entry);
}

export function isMuchRarer(model: Model, entry: number, common: number): boolean {
  return MIN_USE_RATIO * model.usesOf(entry) <= model.usesOf(common);
}

export function isName(model: Model, entry: number): boolean {
  return model.roleOf(entry) === Role.Name;
}
