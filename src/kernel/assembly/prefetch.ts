import { CACHE_LINE_BYTES } from './constants';
import { vectorBytes } from './regions';

/** Exported only so that no compiler drops the loads below. */
export let prefetchedBits: u32 = 0;

/** Asks for a row's cache lines ahead of their use. WebAssembly has no prefetch, so this loads a little of each. */
export function prefetch(row: usize): void {
  let bits = prefetchedBits;
  for (let at: usize = 0, end = vectorBytes; at < end; at += usize(CACHE_LINE_BYTES))
    bits ^= load<u32>(row + at);
  prefetchedBits = bits;
}
