import type { ChangesJob } from '../files/changes';
import type { TrainedModel } from '../model/model';
import { t } from '../runtime/wording';
import type { Remarks } from './answer';

/** Compares a model with the folders that it was trained on, under the settings that it was trained with. */
export function changesJobOf({ files, report: { corpus, settings } }: TrainedModel): ChangesJob {
  return {
    known: files,
    roots: corpus.roots.map((path) => ({ path })),
    filters: settings,
    reading: settings,
  };
}

/** Adds to the answer for a missing word that the model is older than the files. `isOlder` is asked only then. */
export async function withModelAge<Found>(
  answer: Found,
  isOlder: () => boolean | Promise<boolean>,
): Promise<Found> {
  const { reason, code, note, isUnseen }: Remarks = answer ?? {};
  const remark = isUnseen ? note : code === 'UNKNOWN_WORD' && reason;
  if (!remark || !(await isOlder())) return answer;
  const extended = t('{0} The model is older than the files. Train again to learn what is new.', remark);
  return { ...answer, [isUnseen ? 'note' : 'reason']: extended, isModelOlder: true };
}
