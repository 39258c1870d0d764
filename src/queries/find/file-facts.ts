import { join, parse, sep } from 'node:path';
import { sortKeyOf } from '../../corpus/part-index';
import { passageIndexOf, type TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';
import { fold, partsOf } from '../../text/spelling';
import { readingOf } from '../lookup/reading';

/** What ranking needs to know of the files, whatever the query. The lists are by file. */
export interface FileFacts {
  /** In tokens, as for passages. */
  readonly lengths: Uint32Array;
  readonly meanLength: number;
  readonly meanPassageLength: number;
  readonly firstPassages: Uint32Array;
  /** Below the root. */
  readonly paths: readonly string[];
  /** The same, folded and without accents, to rule most files out without splitting their paths. */
  readonly pathKeys: readonly string[];
}

export const factsOf: (model: TrainedModel) => FileFacts = perModel((model: TrainedModel) => {
  const { passages } = passageIndexOf(model).data;
  const lengths = new Uint32Array(model.files.length);
  const firstPassages = new Uint32Array(model.files.length);
  let total = 0;
  for (let passage = passages.files.length - 1; passage >= 0; passage--) {
    lengths[passages.files[passage]] += passages.lengths[passage];
    firstPassages[passages.files[passage]] = passage;
    total += passages.lengths[passage];
  }
  const roots = model.report.corpus.roots.map((root) => join(root, sep));
  const paths = model.files.map(({ path }) =>
    path.slice(roots.find((root) => path.startsWith(root))?.length),
  );
  return {
    lengths,
    meanLength: total / lengths.length,
    meanPassageLength: total / passages.files.length,
    firstPassages,
    paths,
    pathKeys: paths.map((path) => sortKeyOf(fold(path))),
  };
});

interface PathStems {
  /** Without its extension. */
  readonly name: readonly string[];
  readonly folders: readonly string[];
}

/** Splits a file's path when first asked, and each folder only once. */
export const pathStemsOf: (model: TrainedModel) => (file: number) => PathStems = perModel(
  (model: TrainedModel) => {
    const { paths } = factsOf(model);
    const { stemOf } = readingOf(model);
    const stemsIn = (text: string): string[] => partsOf(text).map(stemOf);
    const byFile = new Map<number, PathStems>();
    const byFolder = new Map<string, string[]>();
    const split = (file: number): PathStems => {
      const { dir, name } = parse(paths[file]);
      const stems = { name: stemsIn(name), folders: byFolder.get(dir) ?? stemsIn(dir) };
      byFolder.set(dir, stems.folders);
      byFile.set(file, stems);
      return stems;
    };
    return (file: number) => byFile.get(file) ?? split(file);
  },
);
