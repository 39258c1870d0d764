import { kmeans } from 'ml-kmeans';
import { evenlySpread } from '../vectors/evenly-spread';
import { TopScores } from '../vectors/top-scores';
import { addScaled, dot, type Matrix, normalise } from '../vectors/vectors';

export interface Cluster {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** The words that stand for it, best first. */
  readonly names: readonly string[];
}

export interface Clustering {
  /** Each point's place in `clusters`. */
  readonly clusterOf: readonly number[];
  readonly clusters: readonly Cluster[];
}

const MAX_CLUSTERS = 20;
const FITTED_POINTS = 2000;
const NAMES = 5;

/** Divides a layout into regions by k-means. Starting from an earlier picture's keeps their order, and so their colours. */
export function findClusters(
  positions: readonly number[],
  words: readonly string[],
  vectors: Matrix,
  earlier: readonly Cluster[] = [],
): Clustering {
  if (words.length === 0) return { clusterOf: [], clusters: [] };
  const points = words.map((_, point) => [positions[2 * point], positions[2 * point + 1]]);
  const fitted = evenlySpread(points.length, FITTED_POINTS).map((point) => points[point]);
  const places = new Set(fitted.map(String)).size;
  const count = Math.min(MAX_CLUSTERS, Math.ceil(Math.sqrt(places / 6)));
  const initialization = earlier.length === count ? earlier.map(({ x, y }) => [x, y]) : 'kmeans++';
  const result = kmeans(fitted, count, { initialization, seed: 1, maxIterations: 30 });
  const clusterOf = result.nearest(points);
  const clusters = result.centroids.map(([x, y], cluster) => {
    const members = clusterOf.flatMap((found, point) => (found === cluster ? point : []));
    return { x, y, size: members.length, names: namesOf(members, words, vectors) };
  });
  return { clusterOf, clusters };
}

/** A good name is typical of its cluster, and frequent enough to be known to the reader. */
function namesOf(members: readonly number[], words: readonly string[], vectors: Matrix): string[] {
  const centre = new Float32Array(vectors.width);
  for (const point of members) addScaled(centre, vectors.row(point), 1);
  normalise(centre);
  const best = new TopScores(NAMES);
  for (const point of members) {
    const familiarity = Math.log((2 * words.length) / (point + 1 + words.length / 20));
    best.offer(point, dot(centre, vectors.row(point)) * familiarity);
  }
  return best.sorted().map(({ id }) => words[id]);
}
