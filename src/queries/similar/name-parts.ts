import type { Model } from '../../model/model';
import { perModel } from '../../model/per-model';
import { partsOf } from '../../text/spelling';
import { type Scored, TopScores } from '../../vectors/top-scores';
import { readingOf } from '../lookup/reading';
import { searchedSize } from '../lookup/searched-words';

/** Known names that share parts with a name that has no vector; they stand in for it. */
export interface Relatives {
  /** The parts that some known name has. */
  readonly parts: readonly string[];
  /** With weights that sum to 1. */
  readonly names: readonly Scored[];
  /** Whether one of the names has all the parts. */
  readonly hasFullMatch: boolean;
}

/** A guess: enough names for their quirks to average out. */
const MAX_RELATIVES = 12;
/** A name that shares twice as much counts this power of two more. A guess. */
const OVERLAP_EXPONENT = 3;

/** For each part, the ids of the names that have it, in rising order. */
const namesByPart = perModel((model) => {
  const index = new Map<string, number[]>();
  for (let id = 0; id < searchedSize(model); id++) {
    if (!model.isAnswer(id)) continue;
    for (const part of partsOf(model.words.at(id))) {
      const ids = index.get(part);
      if (!ids) index.set(part, [id]);
      else if (ids.at(-1) !== id) ids.push(id);
    }
  }
  return index;
});

/** `undefined` unless most of the name's parts are known. */
export function relativesOf(model: Model, name: string): Relatives | undefined {
  const allParts = [...new Set(readingOf(model).partsOf(name))];
  if (allParts.length === 0) return undefined;
  const index = namesByPart(model);
  const parts = allParts.filter((part) => index.has(part));
  if (2 * parts.length <= allParts.length) return undefined;

  // A part that few names have says more than `get` does.
  const rarity = (part: string): number => Math.log(1 + model.size / (index.get(part)?.length ?? 1));
  const totalRarity = (some: readonly string[]): number => some.reduce((sum, part) => sum + rarity(part), 0);
  const sharedParts = new Map<number, string[]>();
  for (const part of parts) {
    for (const id of index.get(part) ?? []) sharedParts.set(id, [...(sharedParts.get(id) ?? []), part]);
  }
  const best = new TopScores(MAX_RELATIVES);
  const ownRarity = totalRarity(parts);
  for (const [id, shared] of sharedParts) {
    // Splitting is slow, and a name's other parts can only lower its score.
    if ((totalRarity(shared) / ownRarity) ** OVERLAP_EXPONENT <= best.scoreToBeat) continue;
    const union = new Set([...parts, ...partsOf(model.words.at(id))]);
    best.offer(id, (totalRarity(shared) / totalRarity([...union])) ** OVERLAP_EXPONENT);
  }
  const names = best.sorted();
  const total = names.reduce((sum, { score }) => sum + score, 0);
  return {
    parts,
    names: names.map(({ id, score }) => ({ id, score: score / total })),
    hasFullMatch: names.some(({ id }) => sharedParts.get(id)?.length === allParts.length),
  };
}
