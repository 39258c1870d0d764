import { CACHE_LINE_BYTES } from './constants';
import { vectorBytes } from './regions';

/**
 * Asks for a row's cache lines ahead of their use. WebAssembly has no prefetch, but a store waits in the background,
 * and unlike a load it takes the line from other cores. So this writes zero to each line's spare slot.
 */
export function prefetch(row: usize): void {
  for (let at: usize = 0, end = vectorBytes; at < end; at += usize(CACHE_LINE_BYTES)) store<i16>(row + at, 0);
}
