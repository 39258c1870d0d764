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
  const estimates = scanner.estimateCosines(query);
  const best = new TopScores(top);
  const candidate = new Float32Array(model.width);
  let bar = Number.NEGATIVE_INFINITY;
  for (let id = 0; id < estimates.length; id++) {
    if (estimates[id] < bar || !accepts(id)) continue;
    best.offer(id, cosine(query, model.rankingVector(id, candidate)));
    bar = best.scoreToBeat - scanner.tolerance;
  }
  return best.sorted();
}

export function toResult(model: Model, { id, score }: Scored): Result {
  return { word: model.words.at(id), score, count: model.countOf(id) };
}
