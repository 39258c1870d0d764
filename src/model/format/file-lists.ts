import type { Places } from '../../corpus/places';

/** What format 1 has in place of an index: the 12 files that use each entry most, in that order. */
export class FileLists implements Places {
  /** The list of `entry` is `files[starts[entry]]` up to `files[ends[entry]]`. */
  constructor(
    readonly starts: Uint32Array,
    readonly ends: Uint32Array,
    readonly files: Uint32Array,
  ) {}

  filesOf(entry: number, most: number): number[] {
    return [...this.files.subarray(this.starts[entry], this.ends[entry]).subarray(0, most)];
  }

  /** A file may use a word without being on its list, so those on the most lists come first. */
  filesOfTerm(words: readonly (readonly number[])[], most: number): number[] {
    const wordsInFile = new Map<number, number>();
    for (const entries of words) {
      for (const file of new Set(entries.flatMap((entry) => this.filesOf(entry, most))))
        wordsInFile.set(file, (wordsInFile.get(file) ?? 0) + 1);
    }
    return [...wordsInFile]
      .sort(([, a], [, b]) => b - a)
      .slice(0, most)
      .map(([file]) => file);
  }

  spreadOf(id: number): number {
    return this.ends[id] - this.starts[id];
  }
}
