import type { Changes, ChangesJob } from '../files/changes';
import type { Model } from '../model/model';
import { changesJobOf } from '../queries/model-age';
import { runWorkers } from '../runtime/workers';

/** By default, the folders and filters are those that the model was trained with. */
export type ChangesRequest = Partial<Omit<ChangesJob, 'known' | 'reading'>>;

/** How the files differ from those that the model learnt from. The walk runs on a thread. */
export async function compareWithFiles(
  model: Model,
  request: ChangesRequest = {},
  signal?: AbortSignal,
): Promise<Changes> {
  // Imported vectors owe nothing to the files.
  if (model.kind === 'imported') return { files: 0, bytes: 0, verdicts: new Map() };
  const trained = changesJobOf(model);
  const { roots = trained.roots, filters = trained.filters } = request;
  const job = { ...trained, ...request, roots, filters };
  const [changes] = await runWorkers<ChangesJob, Changes>('changes-worker.js', [job], signal);
  return changes;
}
