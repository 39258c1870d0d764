import type { FileHandle } from 'node:fs/promises';

/** Node reads less than 2 GiB at a time, and a slice this small is still in the cache for whoever takes it (a guess). */
const SLICE_BYTES = 2 ** 22;
/** Most of the time goes to the first touch of fresh memory, which Node's four I/O threads can share. */
const READS_AT_ONCE = 4;

export function slicesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer[] {
  return Array.from({ length: Math.ceil(byteLength / SLICE_BYTES) }, (_, index) => {
    const start = index * SLICE_BYTES;
    return Buffer.from(buffer, byteOffset + start, Math.min(SLICE_BYTES, byteLength - start));
  });
}

/** Fills the slices from `start` of a file on, and gives each in turn while the next are being read. */
export async function* readSlices(
  file: FileHandle,
  start: number,
  slices: readonly Buffer[],
): AsyncIterable<Buffer> {
  const reads: Promise<Buffer>[] = [];
  let position = start;
  for (const slice of slices) {
    const read = file
      .read(slice, 0, slice.length, position)
      .then(({ bytesRead }) => slice.subarray(0, bytesRead));
    // A failure is thrown when its turn comes, and not at all if the caller has stopped by then.
    read.catch(() => undefined);
    reads.push(read);
    position += slice.length;
    if (reads.length === READS_AT_ONCE) yield* reads.splice(0, 1);
  }
  yield* reads;
}
