import type { Passage } from './passages';
import { ABSENT } from './word-table';

/** Word `id` is used in the files `files[starts[id]]` up to `files[ends[id]]`. */
export interface WordFiles {
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  readonly files: Uint32Array;
}

const MAX_FILES_PER_WORD = 12;

/** The first few files that use each word. Lines are found on request, so they stay right after an edit. */
export function findWordFiles(passages: readonly Passage[], uses: Uint32Array): WordFiles {
  const { starts, ends, files } = withRoomFor(uses.map((count) => Math.min(count, MAX_FILES_PER_WORD)));
  const lastFile = new Int32Array(uses.length).fill(ABSENT);
  for (const { file, ids } of passages) {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (id < 0 || lastFile[id] === file) continue;
      lastFile[id] = file;
      if (ends[id] - starts[id] < MAX_FILES_PER_WORD) files[ends[id]++] = file;
    }
  }
  return { starts, ends, files };
}

/** The lists of these words, numbered in this order. */
export function selectWordFiles(all: WordFiles, ids: Uint32Array): WordFiles {
  const { starts, ends, files } = withRoomFor(ids.map((id) => fileCountOf(all, id)));
  ids.forEach((id, entry) => {
    for (let at = all.starts[id]; at < all.ends[id]; at++) files[ends[entry]++] = all.files[at];
  });
  return { starts, ends, files };
}

export function filesOf({ starts, ends, files }: WordFiles, id: number): Uint32Array {
  return files.subarray(starts[id], ends[id]);
}

/** How many files use a word, up to the cap on a list. */
export function fileCountOf({ starts, ends }: WordFiles, id: number): number {
  return id < starts.length ? ends[id] - starts[id] : 0;
}

function withRoomFor(lengths: Uint32Array): WordFiles {
  let total = 0;
  const starts = lengths.map((length) => {
    total += length;
    return total - length;
  });
  return { starts, ends: starts.slice(), files: new Uint32Array(total) };
}
