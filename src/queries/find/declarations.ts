import { Declared } from '../../corpus/declarations';
import { isTestFile } from '../../files/test-files';
import { passageIndexOf, type TrainedModel } from '../../model/model';

/** The passages that declare a name, the likeliest first: source before tests, then the surest, then the busiest. */
export function declaringPassages(model: TrainedModel, entry: number): number[] {
  const index = passageIndexOf(model);
  const found: { passage: number; count: number; how: Declared; isTest: boolean }[] = [];
  index.forEachPassageOf(entry, (passage, count, how) => {
    if (how === Declared.No) return;
    const { path } = model.files[index.data.passages.files[passage]];
    found.push({ passage, count, how, isTest: isTestFile(path, model.report.corpus.roots) });
  });
  return found
    .sort((a, b) => Number(a.isTest) - Number(b.isTest) || b.how - a.how || b.count - a.count)
    .map(({ passage }) => passage);
}
