// Word2Vec's losses as a textbook states them, in plain 64-bit arithmetic. The kernel is tested against these.

import { type HuffmanTree, pathTo } from '../../src/training/huffman';

export type Vectors = number[][];

/** −ln P(word | h), or what stands in for it, given the output matrix u. */
export type WordLoss = (u: Vectors, h: number[], word: number) => number;

const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));

export const exactSoftmax: WordLoss = (u, h, word) =>
  -Math.log(Math.exp(dot(u[word], h)) / sum(u.map((row) => Math.exp(dot(row, h)))));

export function hierarchicalSoftmax(tree: HuffmanTree): WordLoss {
  return (u, h, word) => {
    const path = pathTo(tree, word);
    return -sum(path.map((turn) => Math.log(sigmoid((turn % 2 ? 1 : -1) * dot(u[turn >> 1], h)))));
  };
}

/** `draws[j]` is how often word j is drawn as noise for one predicted word. */
export function negativeSampling(draws: number[]): WordLoss {
  return (u, h, word) =>
    -Math.log(sigmoid(dot(u[word], h))) -
    sum(draws.map((times, j) => times * Math.log(sigmoid(-dot(u[j], h)))));
}

export function skipGram(v: Vectors, u: Vectors, centre: number, context: number[], loss: WordLoss) {
  return sum(context.map((word) => loss(u, v[centre], word)));
}

/** `signs`, for a positional context, holds a vector of ±1 for each context word. */
export function cbow(
  v: Vectors,
  u: Vectors,
  centre: number,
  context: number[],
  loss: WordLoss,
  signs?: Float32Array[],
) {
  const mean = v[centre].map(
    (_, at) => sum(context.map((word, place) => (signs?.[place][at] ?? 1) * v[word][at])) / context.length,
  );
  return loss(u, mean, centre);
}

/** ∂loss/∂x for every number x of `matrix`, by central differences. */
export function numericGradient(matrix: Vectors, loss: () => number): Vectors {
  const step = 1e-5;
  return matrix.map((row) =>
    row.map((value, at) => {
      row[at] = value + step;
      const above = loss();
      row[at] = value - step;
      const below = loss();
      row[at] = value;
      return (above - below) / (2 * step);
    }),
  );
}
