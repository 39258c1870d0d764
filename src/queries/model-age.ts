import { type ChangesJob, findChanges } from '../files/changes';
import type { Model, TrainedModel } from '../model/model';
import { t } from '../runtime/wording';
import type { Answer } from './answer';

/** Compares a model with the folders that it was trained on, under the settings that it was trained with. */
export function changesJobOf({ files, report: { corpus, settings } }: TrainedModel): ChangesJob {
  return {
    known: files,
    roots: corpus.roots.map((path) => ({ path })),
    filters: settings,
    reading: settings,
  };
}

/** Holds the thread until it is done. Imported vectors owe nothing to the files. */
export function countChangedFiles(model: Model, modelPath: string, maxBytesRead?: number): number {
  return model.kind === 'trained'
    ? findChanges({ ...changesJobOf(model), modelPath, maxBytesRead }).files
    : 0;
}

/** Adds to the answer for a missing word that the model is older than the files. `isOlder` is asked only then. */
export async function withModelAge<Found extends Answer>(
  answer: Found,
  isOlder: () => boolean | Promise<boolean>,
): Promise<Found> {
  if (!answer.reason || !answer.suggestions || !(await isOlder())) return answer;
  const reason = t('{0} The model is older than the files. Train again to learn what is new.', answer.reason);
  return { ...answer, reason, isModelOlder: true };
}
