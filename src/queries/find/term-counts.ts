import type { Declared } from '../../corpus/declarations';
import type { PassageIndex } from '../../corpus/passage-index';

/** What a declaration counts for, by `Declared`. Guesses. */
const DECLARATION_COUNTS = [0, 0.1, 0.4, 1];
/** So many uses, so that a file's best passage is where it declares a word. A guess: the order of files hardly changes. */
const USES_PER_DECLARATION = 3;

/** BM25's usual constants. Others ranked no better. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;

/** Where one term is used. The arrays are long, so each term in turn takes them over. */
export class TermCounts {
  /** Those that use the term. */
  passages: number[] = [];
  files: number[] = [];
  readonly inPassages: Float32Array;
  readonly inFiles: Float32Array;
  readonly declaredInFiles: Float32Array;

  constructor(
    private readonly index: PassageIndex,
    fileCount: number,
  ) {
    this.inPassages = new Float32Array(index.size);
    this.inFiles = new Float32Array(fileCount);
    this.declaredInFiles = new Float32Array(fileCount);
  }

  count(entries: Iterable<number>): void {
    const { index, inPassages, inFiles, declaredInFiles } = this;
    for (const counts of [inPassages, inFiles, declaredInFiles]) counts.fill(0);
    const fileOf = index.data.passages.files;
    const passages: number[] = [];
    const files: number[] = [];
    const visit = (passage: number, count: number, how: Declared): void => {
      const file = fileOf[passage];
      if (inPassages[passage] === 0) passages.push(passage);
      if (inFiles[file] === 0) files.push(file);
      inPassages[passage] += count + USES_PER_DECLARATION * DECLARATION_COUNTS[how];
      inFiles[file] += count;
      declaredInFiles[file] += DECLARATION_COUNTS[how];
    };
    for (const entry of entries) index.forEachPassageOf(entry, visit);
    this.passages = passages;
    this.files = files;
  }

  /** Among files and among passages: in a workspace of few, long files, only the latter tells words apart. */
  get rarity(): number {
    const { files, inFiles, passages, inPassages } = this;
    return (rarityAmong(files.length, inFiles.length) + rarityAmong(passages.length, inPassages.length)) / 2;
  }

  get usesPerFile(): number {
    const { files, inFiles } = this;
    return files.length > 0 ? files.reduce((sum, file) => sum + inFiles[file], 0) / files.length : 1;
  }
}

/** BM25's inverse document frequency. */
export function rarityAmong(holders: number, all: number): number {
  return Math.log(1 + (all - holders + 0.5) / (holders + 0.5));
}

/** BM25's worth of a count, from 0 towards 1. */
export function saturated(count: number, relativeLength = 1): number {
  return count / (count + SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * relativeLength));
}
