import type { Model } from '../model/model';
import { cosine } from '../vectors/vectors';
import { queries } from './queries';

/** The cosine of two texts' vectors, for texts longer than `compare` takes. Undefined unless both have one. */
export function textSimilarity(model: Model, a: string, b: string): number | undefined {
  const [first, second] = [a, b].map((query) => queries.textVector(model, { query }).vector);
  return first && second && cosine(Float32Array.from(first), Float32Array.from(second));
}
