import { Boundary } from '../text/tokens';
import { PairCounts } from './pair-counts';
import type { Passage } from './passages';

/**
 * Thins out lines of code and sentences that stand many times, such as licence headers and imports: they say
 * nothing new, yet would outweigh all else about their words. By default the 1st, 2nd, 4th, 8th… copy stays.
 */
export function thinRepeats(
  passages: readonly Passage[],
  keepsCopy: (copy: number) => boolean = isPowerOfTwo,
): void {
  const copies = new PairCounts();
  for (const passage of passages) {
    const { ids } = passage;
    let kept = 0;
    let statementStart = 0;
    let firstHash = 0;
    let secondHash = 0;
    for (let at = 0; at <= ids.length; at++) {
      const id = at < ids.length ? ids[at] : Boundary.Context;
      if (id >= 0 || id === Boundary.Phrase) {
        ids[kept++] = id;
        firstHash = Math.imul(firstHash ^ (firstHash >>> 15) ^ (id + 4), 0x2c1b3c6d);
        secondHash = Math.imul(secondHash ^ (secondHash >>> 13) ^ (id + 4), 0x297a2d39);
        continue;
      }
      if (!keepsCopy(copies.add(firstHash, secondHash))) kept = statementStart;
      if (at < ids.length) ids[kept++] = id;
      statementStart = kept;
      firstHash = 0;
      secondHash = 0;
    }
    passage.ids = ids.subarray(0, kept);
  }
}

function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}
