import { discounted } from '../history/ndcg';

/** For each file, the files that go with it and how much each counts. Paths are absolute. */
export type Judgements = Map<string, Map<string, number>>;

/** Adds 1 to how much `other` goes with `file`. */
export function relate(judgements: Judgements, file: string, other: string): void {
  const gains = judgements.get(file) ?? new Map<string, number>();
  judgements.set(file, gains.set(other, (gains.get(other) ?? 0) + 1));
}

export function ndcgOf(ranked: readonly string[], gains: ReadonlyMap<string, number>): number {
  const ideal = [...gains.values()].sort((a, b) => b - a);
  return discounted(ranked.map((file) => gains.get(file) ?? 0)) / discounted(ideal);
}
