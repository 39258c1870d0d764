import { Boundary } from '../text/scan/tokens';
import type { Stream } from './streams';

/** Counters for each id of the text, and the fewest for a small one. Guesses that give about a counter a line. */
const COUNTERS_PER_ID = 0.2;
const MIN_COUNTERS = 2 ** 22;

/**
 * Thins out lines of code and sentences that stand many times, such as licence headers and imports: they say
 * nothing new, yet would outweigh all else about their words. By default the 1st, 2nd, 4th, 8th… copy stays.
 */
export function thinRepeats(
  streams: readonly Stream[],
  keepsCopy: (copy: number) => boolean = isPowerOfTwo,
): void {
  const length = streams.reduce((sum, { ids }) => sum + ids.length, 0);
  // Copies are counted by hash alone. A collision costs a line only when it makes a third copy, which takes
  // millions of lines, and so a text with plenty to spare.
  const copies = new Uint16Array(Math.ceil(Math.max(MIN_COUNTERS, COUNTERS_PER_ID * length)));
  for (const stream of streams) {
    const { ids } = stream;
    let kept = 0;
    let lineStart = 0;
    let hash = 0;
    for (let at = 0; at <= ids.length; at++) {
      const id = at < ids.length ? ids[at] : Boundary.Context;
      if (id >= 0 || id === Boundary.Phrase) {
        ids[kept++] = id;
        hash = Math.imul(hash ^ (hash >>> 15) ^ (id + 4), 0x2c1b3c6d);
        continue;
      }
      if (!keepsCopy(++copies[(hash >>> 1) % copies.length])) kept = lineStart;
      if (at < ids.length) ids[kept++] = id;
      lineStart = kept;
      hash = 0;
    }
    stream.ids = ids.subarray(0, kept);
  }
}

function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}
