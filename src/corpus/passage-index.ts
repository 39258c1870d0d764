import { TopScores } from '../vectors/top-scores';
import { type LineRange, NO_CELL, type PassageRanges } from './passages';
import type { Places } from './places';
import { type Postings, type PostingVisitor, readPostings } from './postings';

export interface PassageTable extends PassageRanges {
  /** In tokens, symbols and keywords aside: the sum of the counts that the postings give for it. */
  readonly lengths: Uint32Array;
}

export interface Passage extends LineRange {
  readonly file: number;
  readonly length: number;
}

export interface PassageIndexData {
  readonly passages: PassageTable;
  readonly postings: Postings;
  /** The number of files that use each word. A model keeps it for those with a vector. */
  readonly spread: Uint32Array;
}

/** Shorter postings are ranked in well under a millisecond. The longest of Linux take 4 to 9. */
const REMEMBERED_FROM_BYTES = 4096;

/** The inverted index: every passage of every entry, other than symbols and keywords. */
export class PassageIndex implements Places {
  /** The leading files of common words, which one hover may ask for dozens of times. */
  private readonly remembered = new Map<string, readonly number[]>();

  constructor(readonly data: PassageIndexData) {}

  /** The number of passages. */
  get size(): number {
    return this.data.passages.files.length;
  }

  at(passage: number): Passage {
    const { files, cells, firstLines, lastLines, lengths } = this.data.passages;
    return {
      file: files[passage],
      ...(cells[passage] !== NO_CELL && { cell: cells[passage] }),
      firstLine: firstLines[passage],
      lastLine: lastLines[passage],
      length: lengths[passage],
    };
  }

  /** Gives each passage that uses the entry, in rising order, with its number of uses and how it is declared there. */
  forEachPassageOf(entry: number, visit: PostingVisitor): void {
    readPostings(this.data.postings, entry, this.size, visit);
  }

  filesOf(entry: number, most: number): number[] {
    const { starts } = this.data.postings;
    const key = `${entry} ${most}`;
    const files =
      this.remembered.get(key) ?? this.rankFiles((visit) => this.forEachPassageOf(entry, visit), most);
    if (starts[entry + 1] - starts[entry] >= REMEMBERED_FROM_BYTES) this.remembered.set(key, files);
    return [...files];
  }

  /** Only files with a passage that holds all the words. The term stands there as often as the rarest, at most. */
  filesOfTerm(words: readonly (readonly number[])[], most: number): number[] {
    let possible = new Uint32Array(this.size).fill(words.length > 0 ? 2 ** 32 - 1 : 0);
    for (const entries of words) {
      const bounds = possible;
      const counts = new Uint32Array(this.size);
      for (const entry of entries) {
        this.forEachPassageOf(entry, (passage, count) => {
          counts[passage] = Math.min(counts[passage] + count, bounds[passage]);
        });
      }
      possible = counts;
    }
    return this.rankFiles((visit) => {
      for (let passage = 0; passage < possible.length; passage++)
        if (possible[passage] > 0) visit(passage, possible[passage]);
    }, most);
  }

  spreadOf(id: number): number {
    return this.data.spread[id];
  }

  /** The files with the highest sums of counts; of equals, the earlier. */
  private rankFiles(
    forEachPassage: (visit: (passage: number, count: number) => void) => void,
    most: number,
  ): number[] {
    const fileOf = this.data.passages.files;
    const best = new TopScores(most);
    let file = 0;
    let sum = 0;
    forEachPassage((passage, count) => {
      if (fileOf[passage] !== file) {
        if (sum > 0) best.offer(file, sum);
        file = fileOf[passage];
        sum = 0;
      }
      sum += count;
    });
    if (sum > 0) best.offer(file, sum);
    return best.sorted().map(({ id }) => id);
  }
}
