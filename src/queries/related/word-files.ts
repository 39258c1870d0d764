import { firstWhere } from '../../corpus/first-where';
import { passageIndexOf, type TrainedModel } from '../../model/model';
import { fileSizesOf } from '../find/file-sizes';

/** The files that use a word, in rising order, and how often each does. */
export class WordFiles {
  readonly files: number[] = [];
  readonly counts: number[] = [];
  /** The inverse document frequency, as a share of the highest that there can be: above 0, and 1 at most. */
  readonly rarity: number;

  constructor(model: TrainedModel, entry: number) {
    const { files, counts } = this;
    const index = passageIndexOf(model);
    const fileOf = index.data.passages.files;
    let last = -1;
    index.forEachPassageOf(entry, (passage, count) => {
      if (fileOf[passage] === last) counts[counts.length - 1] += count;
      else {
        last = fileOf[passage];
        files.push(last);
        counts.push(count);
      }
    });
    const all = fileSizesOf(model).filesWithWords + 1;
    this.rarity = Math.log(all / Math.max(files.length, 1)) / Math.log(all);
  }

  countIn(file: number): number {
    const at = firstWhere(this.files.length, (index) => this.files[index] >= file);
    return this.files[at] === file ? this.counts[at] : 0;
  }
}
