import { fileCountOf, type WordFiles } from '../corpus/word-files';
import { type Matrix, normalise } from './vectors';

/** How the vector that `similar` ranks by is made from a word's input vector v and output vector u. */
export const rankingKinds = {
  plain: 'the vectors as imported',
  input: 'v, centred',
  sum: 'v + u, centred',
  joined: 'v and u side by side, each centred and of length 1, with the spread over files',
} as const;

export type RankingKind = keyof typeof rankingKinds;

/**
 * The last coordinate of a joined vector is the word's spread over files. Without it, the few local names that
 * share a function with a name crowd out the names that play its part elsewhere.
 */
const SPREAD_WEIGHT = 0.85;

export interface Ranking {
  readonly kind: RankingKind;
  /** The mean row of each matrix that the kind centres. All vectors share it, so it only blurs their cosines. */
  readonly inputMean: Float32Array;
  readonly outputMean: Float32Array;
  /** For `joined`: from 0 for a word of one file, towards 1 for a word of many. Otherwise empty. */
  readonly spread: Float32Array;
}

export interface Matrices {
  readonly input: Matrix;
  /** Absent for imported vectors. Under the hierarchical softmax, its rows are tree nodes rather than words. */
  readonly output?: Matrix;
}

export function createRanking(
  kind: RankingKind,
  { input, output }: Matrices,
  wordFiles?: WordFiles,
): Ranking {
  const zero = new Float32Array(input.width);
  const usesOutput = output && (kind === 'sum' || kind === 'joined');
  return {
    kind,
    inputMean: kind === 'plain' ? zero : input.meanRow(),
    outputMean: usesOutput ? output.meanRow() : zero,
    spread: new Float32Array(kind === 'joined' ? input.rows : 0).map((_, id) =>
      wordFiles ? 1 - 1 / Math.max(1, fileCountOf(wordFiles, id)) : 0,
    ),
  };
}

export function rankingWidth({ kind }: Ranking, dimensions: number): number {
  return kind === 'joined' ? 2 * dimensions : dimensions;
}

export function writeRankingVector(
  ranking: Ranking,
  matrices: Matrices,
  id: number,
  target: Float32Array,
): void {
  const { kind, inputMean, outputMean } = ranking;
  const { width, values: input } = matrices.input;
  const output = matrices.output?.values ?? input;
  const start = id * width;
  for (let at = 0; at < width; at++) target[at] = input[start + at] - inputMean[at];
  if (kind === 'sum') {
    for (let at = 0; at < width; at++) target[at] += output[start + at] - outputMean[at];
  } else if (kind === 'joined') {
    for (let at = 0; at < width; at++) target[width + at] = output[start + at] - outputMean[at];
    normalise(target.subarray(0, width));
    normalise(target.subarray(width));
    target[2 * width - 1] = SPREAD_WEIGHT * ranking.spread[id];
  }
}
