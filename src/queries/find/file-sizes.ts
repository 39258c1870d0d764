import { sumOf } from '../../corpus/vocabulary';
import { passageIndexOf, type TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';

/** What ranking needs to know of the files, whatever the query. The lists are by file. */
export interface FileSizes {
  /** In tokens, symbols and keywords aside, as for passages. */
  readonly lengths: Uint32Array;
  readonly meanLength: number;
  readonly meanPassageLength: number;
  readonly filesWithWords: number;
  readonly firstPassages: Uint32Array;
}

export const fileSizesOf: (model: TrainedModel) => FileSizes = perModel((model: TrainedModel) => {
  const { passages } = passageIndexOf(model).data;
  const lengths = new Uint32Array(model.files.length);
  const firstPassages = new Uint32Array(model.files.length);
  for (let passage = passages.files.length - 1; passage >= 0; passage--) {
    lengths[passages.files[passage]] += passages.lengths[passage];
    firstPassages[passages.files[passage]] = passage;
  }
  const total = sumOf(lengths);
  return {
    lengths,
    meanLength: total / lengths.length,
    meanPassageLength: total / passages.files.length,
    filesWithWords: lengths.filter((length) => length > 0).length,
    firstPassages,
  };
});
