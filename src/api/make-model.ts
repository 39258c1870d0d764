import { checkModelDestination, saveModel } from '../model/format/model-file';
import type { Model } from '../model/model';
import type { ProgressListener } from '../runtime/progress';
import { checkWritable } from '../runtime/replace-file';
import { type RunOptions, startSaving } from './run';

export interface MakeOptions extends RunOptions {
  /** The file to replace with the new model. Without one, nothing is written. */
  readonly saveAs?: string;
}

/** What training and importing share. The destination is tried first, since the end of a long run is too late. */
export async function makeModel<Made extends { readonly model: Model }>(
  make: (onProgress: ProgressListener) => Promise<Made>,
  options: MakeOptions,
): Promise<Made> {
  const { saveAs, signal, onProgress = () => undefined } = options;
  signal?.throwIfAborted();
  if (saveAs === undefined) return make(onProgress);
  await checkModelDestination(saveAs);
  checkWritable(saveAs);
  const made = await make(onProgress);
  startSaving(options);
  await saveModel(made.model, saveAs, signal);
  return made;
}
