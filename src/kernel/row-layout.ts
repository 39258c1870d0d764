// How a row of 16-bit numbers lies in the kernel's memory. The first slot of each cache line is spare and stays zero,
// for `assembly/prefetch.ts` to write to. The other 31 hold the dimensions in order, and zeros fill the last line.

import { CACHE_LINE_BYTES } from './assembly/constants';

export const SLOT_BYTES: number = Int16Array.BYTES_PER_ELEMENT;
const DIMENSIONS_PER_LINE = CACHE_LINE_BYTES / SLOT_BYTES - 1;

/** The slot of each dimension. */
export function slotsOf(dimensions: number): Int32Array {
  return Int32Array.from({ length: dimensions }, (_, at) => at + 1 + Math.floor(at / DIMENSIONS_PER_LINE));
}
