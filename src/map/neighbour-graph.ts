// UMAP's fuzzy graph: McInnes, Healy and Melville, "UMAP" (2018), section 3.1.

import type { Scanner } from '../kernel/scanner';
import type { Scored } from '../vectors/top-scores';
import { bestEstimates } from '../vectors/vector-index';
import type { Matrix } from '../vectors/vectors';

/** Undirected edges, each listed once, with weights from 0 to 1. */
export interface Graph {
  readonly heads: Uint32Array;
  readonly tails: Uint32Array;
  readonly weights: Float32Array;
}

/** The default of umap-js. */
const NEIGHBOURS = 15;
/** One for each bit of a 32-bit float's precision. */
const BISECTIONS = 24;

/** Yields the share of the work that is done, and returns the graph. */
export function* neighbourGraph(vectors: Matrix, scanner: Scanner): Generator<number, Graph> {
  const { rows } = vectors;
  const edges = new Map<number, number>();
  for (let row = 0; row < rows; row++) {
    const neighbours = bestEstimates(scanner, vectors.row(row), NEIGHBOURS, (id) => id !== row).sorted();
    membershipsOf(neighbours).forEach((weight, rank) => {
      const { id } = neighbours[rank];
      const edge = Math.min(row, id) * rows + Math.max(row, id);
      const reverse = edges.get(edge) ?? 0;
      edges.set(edge, weight + reverse - weight * reverse);
    });
    yield row / rows;
  }
  return {
    heads: Uint32Array.from(edges.keys(), (edge) => Math.floor(edge / rows)),
    tails: Uint32Array.from(edges.keys(), (edge) => edge % rows),
    weights: Float32Array.from(edges.values()),
  };
}

/** 1 for the nearest, then falling off at the rate that makes them sum to log₂ of their number. */
function membershipsOf(neighbours: readonly Scored[]): number[] {
  const at = (scale: number): number[] =>
    neighbours.map(({ score }) => Math.exp((score - neighbours[0].score) / scale));
  let [low, high] = [0, 2];
  for (let halving = 0; halving < BISECTIONS; halving++) {
    const scale = (low + high) / 2;
    if (at(scale).reduce((sum, weight) => sum + weight, 0) > Math.log2(NEIGHBOURS)) high = scale;
    else low = scale;
  }
  return at(high);
}
