import type { WorkerPool } from '../runtime/workers';
import { Boundary } from '../text/scan/tokens';
import { IntList } from './int-list';
import { StreamShares, streamTask } from './shares';
import { idCountOf, type Stream } from './streams';

/** Counters for each id of the text, and the fewest for a small one. Guesses that give about a counter a line. */
const COUNTERS_PER_ID = 0.2;
const MIN_COUNTERS = 2 ** 22;
/** Keeps a thread's list of lines to some 20 MB. */
const MOST_SHARE_IDS = 20_000_000;

/**
 * Thins out lines of code and sentences that stand many times, such as licence headers and imports: they say
 * nothing new, yet would outweigh all else about their words. By default the 1st, 2nd, 4th, 8th… copy stays.
 */
export async function thinRepeats(
  streams: readonly Stream[],
  pool?: WorkerPool,
  keepsCopy: (copy: number) => boolean = isPowerOfTwo,
): Promise<void> {
  // Copies are counted by hash alone. A collision costs a line only when it makes a third copy, which takes
  // millions of lines, and so a text with plenty to spare.
  const copies = new Uint16Array(Math.ceil(Math.max(MIN_COUNTERS, COUNTERS_PER_ID * idCountOf(streams))));
  const shares = new StreamShares(pool, streams, { mostIds: MOST_SHARE_IDS });
  const counters = await shares.run(hashingLines, () => copies.length);
  // With a table in place of a call, the processor can wait for many counters at once.
  const verdictOfCopy = new Uint8Array(2 ** 16).map((_, earlier) => Number(keepsCopy(earlier + 1)));
  const verdicts = counters.map((counterOfLine) => judgeLines(counterOfLine, copies, verdictOfCopy));
  await shares.run(droppingLines, (share) => verdicts[share]);
}

function judgeLines(counterOfLine: Int32Array, copies: Uint16Array, verdictOfCopy: Uint8Array): Uint8Array {
  const isKept = new Uint8Array(counterOfLine.length);
  for (let line = 0; line < isKept.length; line++)
    isKept[line] = verdictOfCopy[copies[counterOfLine[line]]++];
  return isKept;
}

/** Gives the counter of each line. The end of a stream ends one too. */
export const hashingLines = streamTask('hashingLines', (streams, counters: number) => {
  const counterOfLine = new IntList();
  for (const { ids } of streams) {
    let hash = 0;
    for (let at = 0; at <= ids.length; at++) {
      if (at < ids.length && isInLine(ids[at]))
        hash = Math.imul(hash ^ (hash >>> 15) ^ (ids[at] + 4), 0x2c1b3c6d);
      else {
        counterOfLine.push((hash >>> 1) % counters);
        hash = 0;
      }
    }
  }
  return counterOfLine.view().slice();
});

/** A line's boundary stays. */
export const droppingLines = streamTask('droppingLines', (streams, isKept: Uint8Array) => {
  let line = 0;
  for (const stream of streams) {
    const { ids } = stream;
    let kept = 0;
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (!isInLine(id)) line++;
      else if (!isKept[line]) continue;
      ids[kept++] = id;
    }
    line++;
    stream.ids = ids.subarray(0, kept);
  }
});

function isInLine(id: number): boolean {
  return id >= 0 || id === Boundary.Phrase;
}

function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}
