import type { Scanner } from '../kernel/scanner';
import type { Model } from '../model/model';
import { cosine, normalise } from '../model/vectors';
import type { Result } from './answer';
import { type Scored, TopScores } from './top-scores';

/**
 * The exact `top` words by cosine, among those that `accepts`. The 8-bit scan only rules out the words that
 * cannot be among them; every score comes from the full vectors.
 */
export function nearest(
  model: Model,
  vector: Float32Array,
  top: number,
  accepts: (id: number) => boolean,
): Scored[] {
  const query = normalise(vector.slice());
  if (!query.some((value) => value !== 0)) return [];
  const { scanner } = model;
  const estimated = bestEstimates(scanner, query, top, accepts);
  // The last of those may be overrated, and a rival underrated, each by the tolerance.
  const bar = estimated.scoreToBeat - 2 * scanner.tolerance;
  const best = new TopScores(top);
  const candidate = new Float32Array(model.width);
  for (let id = scanner.nextAtLeast(0, bar); id < model.size; id = scanner.nextAtLeast(id + 1, bar)) {
    if (accepts(id)) best.offer(id, cosine(query, model.rankingVector(id, candidate)));
  }
  return best.sorted();
}

/** The `top` rows by estimated cosine, among those that `accepts`. The kernel skips those below the best so far. */
export function bestEstimates(
  scanner: Scanner,
  unitQuery: Float32Array,
  top: number,
  accepts: (id: number) => boolean,
): TopScores {
  const estimates = scanner.estimateCosines(unitQuery);
  const best = new TopScores(top);
  for (let id = 0; id < estimates.length; id = scanner.nextAtLeast(id + 1, best.scoreToBeat)) {
    if (accepts(id)) best.offer(id, estimates[id]);
  }
  return best;
}

export function toResult(model: Model, { id, score }: Scored): Result {
  return { word: model.words.at(id), score, count: model.countOf(id) };
}
