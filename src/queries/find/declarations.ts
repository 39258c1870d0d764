import { Declared } from '../../corpus/declarations';
import { isTestFile } from '../../files/test-files';
import { passageIndexOf, type TrainedModel } from '../../model/model';

export interface Declaration {
  readonly passage: number;
  readonly file: number;
  readonly how: Declared;
  readonly isInTest: boolean;
}

/** The passages that declare a name, the likeliest first. */
export function declaringPassages(model: TrainedModel, entry: number): number[] {
  return declarationsOf(model, entry).map(({ passage }) => passage);
}

/** Source before tests, then the surest, then where the name is used most. */
export function declarationsOf(model: TrainedModel, entry: number): Declaration[] {
  const index = passageIndexOf(model);
  const found: (Declaration & { readonly count: number })[] = [];
  index.forEachPassageOf(entry, (passage, count, how) => {
    if (how === Declared.No) return;
    const file = index.data.passages.files[passage];
    const isInTest = isTestFile(model.files[file].path, model.report.corpus.roots);
    found.push({ passage, file, how, isInTest, count });
  });
  return found.sort((a, b) => compareStanding(a, b) || b.count - a.count);
}

export function compareStanding(a: Declaration, b: Declaration): number {
  return Number(a.isInTest) - Number(b.isInTest) || b.how - a.how;
}
