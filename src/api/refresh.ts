import { loadModel } from '../model/format/model-file';
import type { TrainedModel } from '../model/model';
import { type TrainingRequest, trainModel } from '../pipeline/train-model';
import { type MakeOptions, makeModel } from './make-model';

/** Trains again, going on from the model at `saveAs` so that its answers stay steady. If that cannot serve, starts afresh. */
export async function refresh(
  request: Pick<TrainingRequest, 'roots' | 'settings'>,
  options: MakeOptions & { readonly saveAs: string },
): Promise<TrainedModel> {
  const { saveAs: path, signal } = options;
  const { model } = await makeModel(async (onProgress) => {
    const last = await loadModel(path).then(
      (model) => ({ path, model }),
      () => undefined,
    );
    return { model: await trainModel({ ...request, last, signal }, onProgress) };
  }, options);
  return model;
}
