export const RANKS = 10;

/** NDCG@10 with a gain of 1 for each target. `isHit` says for each rank whether it holds one. */
export function ndcg(isHit: readonly boolean[], targets: number): number {
  return discounted(isHit.map(Number)) / discounted(Array(targets).fill(1));
}

/** The gains of the first ranks, each worth less than the one before. */
export function discounted(gains: readonly number[]): number {
  return gains.slice(0, RANKS).reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);
}
