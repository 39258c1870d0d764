// The two files that the Embedding Projector loads. Their rows pair up by position.

import { MAX_FLOAT_BYTES, writeFloat } from './float-text';
import type { VectorRows } from './word2vec-writer';

const TAB = 0x09;
const LINE_FEED = 0x0a;
const ROWS_PER_CHUNK = 256;

export function* projectorVectors(rows: VectorRows): Iterable<Uint8Array> {
  for (let first = 0; first < rows.words.length; first += ROWS_PER_CHUNK) {
    const chunk = Buffer.allocUnsafe(ROWS_PER_CHUNK * rows.dimensions * (MAX_FLOAT_BYTES + 1));
    let end = 0;
    for (let row = first; row < Math.min(first + ROWS_PER_CHUNK, rows.words.length); row++) {
      for (const value of rows.vectorAt(row)) {
        end = writeFloat(value, chunk, end);
        chunk[end++] = TAB;
      }
      chunk[end - 1] = LINE_FEED;
    }
    yield chunk.subarray(0, end);
  }
}

/** The Projector takes the first line for a header only if there are two or more columns. */
export function projectorMetadata(words: readonly string[], counts?: readonly number[]): string {
  const lines = counts ? ['word\tcount', ...words.map((word, row) => `${word}\t${counts[row]}`)] : words;
  return `${lines.join('\n')}\n`;
}
