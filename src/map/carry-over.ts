import type { Scanner } from '../kernel/scanner';
import { bestEstimates } from '../vectors/vector-index';
import type { Matrix } from '../vectors/vectors';

/** Where a map's words stand. */
export interface Placement {
  readonly words: readonly string[];
  /** x and y of each word. All but a few strays lie between −1 and 1. */
  readonly positions: readonly number[];
  /** What x and y were divided by. Maps that an earlier version cached lack it. */
  readonly scales?: readonly number[];
}

/** A guess: with more new words than this, the earlier map has no room for them. */
const MAX_NEW_SHARE = 0.25;

/**
 * Where an earlier map had these words, on its own scale. A new word stands on the nearest one that was there.
 * Undefined if that map cannot serve.
 */
export function carryOver(
  { words: earlierWords, positions, scales }: Placement,
  words: readonly string[],
  vectors: Matrix,
  scanner: Scanner,
): Float32Array | undefined {
  const pointOf = new Map(earlierWords.map((word, point) => [word, point]));
  const sources = words.map((word) => pointOf.get(word));
  const isKnown = (row: number): boolean => sources[row] !== undefined;
  const newWords = sources.filter((source) => source === undefined).length;
  if (!scales || newWords > MAX_NEW_SHARE * words.length) return undefined;

  const points = new Float32Array(2 * words.length);
  for (let row = 0; row < words.length; row++) {
    const guide = isKnown(row) ? row : bestEstimates(scanner, vectors.row(row), 1, isKnown).sorted()[0].id;
    for (const axis of [0, 1])
      points[2 * row + axis] = scales[axis] * positions[2 * (sources[guide] as number) + axis];
  }
  return points;
}
