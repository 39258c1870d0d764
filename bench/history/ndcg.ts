export const RANKS = 10;

/** NDCG@10 with a gain of 1 for each target. `isHit` says for each rank whether it holds one. */
export function ndcg(isHit: readonly boolean[], targets: number): number {
  const gainOf = (hits: readonly boolean[]): number =>
    hits.slice(0, RANKS).reduce((sum, hit, rank) => sum + (hit ? 1 / Math.log2(rank + 2) : 0), 0);
  return gainOf(isHit) / gainOf(Array(targets).fill(true));
}
