// Valid as both AssemblyScript and TypeScript, so that the kernel and its host share one definition.

export enum Architecture {
  SkipGram,
  Cbow,
}

export enum Objective {
  Negative,
  Hierarchical,
  Softmax,
}

/** Among token ids: no window reaches across this. */
export const SENTENCE_BREAK = -1;

/** Floats in a SIMD register. */
export const LANES = 4;
export const CACHE_LINE_BYTES = 64;

/** Paths are merged at this many nodes of the tree, one for each bit of a u64. */
export const TOP_NODES = 64;

/** One noise row stands in for at most this many draws: the default number of negatives, so one row an outcome. */
export const MAX_NOISE_WEIGHT = 5;

/** A row of the scan index is a whole number of blocks of this many bytes, one SIMD register. */
export const SCAN_BLOCK = 16;
