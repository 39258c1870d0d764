import { ABSENT, type WordTable } from '../../corpus/word-table';

/** So few that their heads stay in the processor's cache. */
const CHAIN_BITS = 16;
const HASH_BASE = 0x2c1b3c6d;

/**
 * Finds a few words among millions. `WordTable.idOf` is quicker each time, but must first hash every byte of them all,
 * which the first hover would feel. This chains the words by their length and three of their bytes, and walks a chain.
 */
export class WordFinder {
  private readonly heads = new Int32Array(2 ** CHAIN_BITS).fill(ABSENT);
  private readonly next: Int32Array;

  constructor(private readonly words: WordTable) {
    const { bytes, starts } = words.data;
    const { heads } = this;
    const next = new Int32Array(words.size);
    for (let id = 0; id < next.length; id++) {
      const chain = chainOf(bytes, starts[id], starts[id + 1]);
      next[id] = heads[chain];
      heads[chain] = id;
    }
    this.next = next;
  }

  idOf(word: string): number {
    const key = Buffer.from(word);
    let id = this.heads[chainOf(key, 0, key.length)];
    while (id !== ABSENT && !this.words.equals(id, key, 0, key.length)) id = this.next[id];
    return id;
  }
}

function chainOf(bytes: Uint8Array, start: number, end: number): number {
  const length = end - start;
  if (length === 0) return 0;
  const sample = (length << 24) | (bytes[start] << 16) | (bytes[start + (length >> 1)] << 8) | bytes[end - 1];
  return Math.imul(sample, HASH_BASE) >>> (32 - CHAIN_BITS);
}
