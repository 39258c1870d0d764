import { MAX_FLOAT_BYTES, writeFloat } from './float-text';

/** Words and vectors on their way to a file. */
export interface VectorRows {
  readonly words: readonly string[];
  readonly dimensions: number;
  vectorAt(row: number): Float32Array;
}

const SPACE = 0x20;
const LINE_FEED = 0x0a;
const CHUNK_BYTES = 1 << 20;

/** Writes the part of a row after its word, and gives the offset after it. */
type WriteVector = (vector: Float32Array, bytes: Buffer, offset: number) => number;

export function word2vecText(rows: VectorRows): Iterable<Uint8Array> {
  return chunksOf(rows, (vector, bytes, offset) => {
    let at = offset;
    for (let index = 0; index < vector.length; index++) {
      bytes[at++] = SPACE;
      at = writeFloat(vector[index], bytes, at);
    }
    return at;
  });
}

/** Little-endian, as is every platform that VS Code runs on. */
export function word2vecBinary(rows: VectorRows): Iterable<Uint8Array> {
  return chunksOf(rows, (vector, bytes, offset) => {
    bytes[offset] = SPACE;
    bytes.set(new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength), offset + 1);
    return offset + 1 + vector.byteLength;
  });
}

/** Both formats are a header line, then for each row a word, its vector and a line feed. */
function* chunksOf(rows: VectorRows, writeVector: WriteVector): Iterable<Uint8Array> {
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let end = chunk.write(`${rows.words.length} ${rows.dimensions}\n`);
  for (const [row, word] of rows.words.entries()) {
    const mostBytes = Buffer.byteLength(word) + rows.dimensions * (1 + MAX_FLOAT_BYTES) + 1;
    if (end + mostBytes > chunk.length) {
      yield chunk.subarray(0, end);
      chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES, mostBytes));
      end = 0;
    }
    end += chunk.write(word, end);
    end = writeVector(rows.vectorAt(row), chunk, end);
    chunk[end++] = LINE_FEED;
  }
  yield chunk.subarray(0, end);
}
