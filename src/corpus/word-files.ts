import type { Stream } from './streams';

/** Word `id` is used in the files `files[starts[id]]` up to `files[ends[id]]`. */
export interface WordFiles {
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  readonly files: Uint32Array;
}

const MAX_FILES_PER_WORD = 12;
const MAX_COUNTED_USES = 255;

/** The files that use each word most, in that order. Lines are found on request, so they stay right after an edit. */
export function findWordFiles(streams: readonly Stream[], uses: Uint32Array): WordFiles {
  const { starts, ends, files } = withRoomFor(uses.map((count) => Math.min(count, MAX_FILES_PER_WORD)));
  const listedUses = new Uint8Array(files.length);
  const usesInFile = new Uint32Array(uses.length);
  const wordsOfFile: number[] = [];

  function list(id: number, file: number, count: number): void {
    if (ends[id] - starts[id] < MAX_FILES_PER_WORD) ends[id]++;
    else if (count <= listedUses[ends[id] - 1]) return;
    let at = ends[id] - 1;
    for (; at > starts[id] && listedUses[at - 1] < count; at--) {
      files[at] = files[at - 1];
      listedUses[at] = listedUses[at - 1];
    }
    files[at] = file;
    listedUses[at] = count;
  }

  streams.forEach(({ file, ids }, index) => {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (id >= 0 && usesInFile[id]++ === 0) wordsOfFile.push(id);
    }
    if (streams[index + 1]?.file === file) return;
    for (const id of wordsOfFile.splice(0)) {
      list(id, file, Math.min(usesInFile[id], MAX_COUNTED_USES));
      usesInFile[id] = 0;
    }
  });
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
