import { ABSENT } from '../../corpus/word-table';
import { sectionsOf } from '../../files/documents';
import type { TrainedModel } from '../../model/model';
import { TopScores } from '../../vectors/top-scores';
import { exactIdOf } from '../lookup/entries';
import { wordsInText } from '../lookup/lookup';

export interface RelatedFile {
  /** Absolute. */
  readonly file: string;
  readonly score: number;
  /** A few, the most telling first. */
  readonly sharedWords: readonly string[];
}

/** The files that go with one whose present text is given, saved or not, best first. */
export function rankRelated(model: TrainedModel, path: string, text: string, top: number): RelatedFile[] {
  const words = (sectionsOf(path, text) ?? []).flatMap((section) =>
    wordsInText(model, section.text, section.format),
  );
  const ids = [...new Set(words.map((word) => exactIdOf(model, word.text)))].filter(
    (id) => id !== ABSENT && model.isAnswer(id),
  );
  const shared = new Map<number, number[]>();
  for (const id of ids.sort((a, b) => model.spreadOf(a) - model.spreadOf(b)))
    for (const file of model.filesOf(id)) shared.set(file, [...(shared.get(file) ?? []), id]);
  const best = new TopScores(top);
  for (const [file, some] of shared)
    if (model.files[file].path !== path)
      best.offer(
        file,
        some.reduce((sum, id) => sum + 1 / model.spreadOf(id), 0),
      );
  return best.sorted().map(({ id, score }) => ({
    file: model.files[id].path,
    score,
    sharedWords: (shared.get(id) ?? []).slice(0, 5).map((word) => model.words.at(word)),
  }));
}
