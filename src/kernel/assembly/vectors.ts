// Whole-vector operations. A vector is an address; its length is `vectorBytes`.

import { CACHE_LINE_BYTES } from './constants';
import { LANE_BYTES } from './lanes';
import { vectorBytes } from './regions';

export function copy(target: usize, source: usize): void {
  for (let at: usize = 0, end = vectorBytes; at < end; at += LANE_BYTES) {
    v128.store(target + at, v128.load(source + at));
  }
}

/**
 * Asks for a vector's cache lines ahead of their use. WebAssembly has no prefetch, and a load would stall,
 * but a store waits in the background and takes the line from other cores too. So this overwrites the lowest
 * byte of one float in each line, which rounds that float by at most 1 part in 65,000.
 */
export function prefetch(vector: usize): void {
  for (let at: usize = 0, end = vectorBytes; at < end; at += usize(CACHE_LINE_BYTES))
    store<u8>(vector + at, 0x80);
}
