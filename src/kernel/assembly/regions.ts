// The addresses of the memory regions, and the settings of a run. `../training-memory.ts` owns the layout
// and sets these once. WebAssembly globals belong to an instance, so each thread has its own.

import { Architecture, Objective } from './constants';

/** Shared by all threads, which write them without locks (Hogwild). */
export const inputMatrix: usize = 0;
export const outputMatrix: usize = 0;

/** Shared and read-only: a word survives subsampling when a random u32 is at most its entry. */
export const keepThresholds: usize = 0;
/** Shared and read-only: a threshold and an alias for each word. */
export const noiseTable: usize = 0;
/** Shared and read-only: each word's path through the Huffman tree, as `2 * node + branch`. */
export const pathStarts: usize = 0;
export const pathSteps: usize = 0;

/** Private to the thread. */
export const tokens: usize = 0;
export const hidden: usize = 0;
export const hiddenChange: usize = 0;
export const paddingRow: usize = 0;
export const noisePool: usize = 0;
export const recentSlots: usize = 0;
export const targetRows: usize = 0;
export const positiveWeights: usize = 0;
export const totalWeights: usize = 0;
export const scores: usize = 0;
export const errors: usize = 0;

/** The length of a vector, padded with zeros to whole SIMD lanes. */
export const vectorBytes: usize = 0;
/** The distance from one matrix row to the next. */
export const rowStride: usize = 0;
export const vocabularySize: u32 = 0;
export const architecture: Architecture = Architecture.SkipGram;
export const objective: Objective = Objective.Negative;
export const window: u32 = 0;
export const negatives: u32 = 0;
/** A power of two. */
export const noisePoolSize: u32 = 0;

export function inputRow(word: u32): usize {
  return inputMatrix + usize(word) * rowStride;
}

export function outputRow(wordOrNode: u32): usize {
  return outputMatrix + usize(wordOrNode) * rowStride;
}
