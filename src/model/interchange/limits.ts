/** What a vector file may hold. docs/interchange.md states these. */
export const limits = {
  /** As wide as the widest export: two joined vectors. */
  dimensions: 4096,
  words: 10_000_000,
  /** As 32-bit floats, these stay below the 4 GiB at which a typed array ends on Node 20. */
  values: 1_000_000_000,
  wordBytes: 4096,
  vocabularyBytes: 2 ** 28,
  lineBytes: 2 ** 20,
  /** Real vectors shrink to a third at best. Small files are exempt. */
  gzipRatio: 100,
  gzipExemptBytes: 2 ** 24,
} as const;

export function mostWordsOf(dimensions: number): number {
  return Math.min(limits.words, Math.floor(limits.values / dimensions));
}
