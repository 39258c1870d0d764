import type { TrainedModel } from '../model/model';
import { type TrainingRequest, trainModel } from '../pipeline/train-model';
import { type MakeOptions, makeModel } from './make-model';

export type { Sentences } from '../corpus/read-sentences';

export type TrainRequest = Omit<TrainingRequest, 'signal'>;

/** Learns a model from folders and files, or from `sentences`. */
export async function train(request: TrainRequest, options: MakeOptions = {}): Promise<TrainedModel> {
  const { model } = await makeModel(
    async (onProgress) => ({ model: await trainModel({ ...request, signal: options.signal }, onProgress) }),
    options,
  );
  return model;
}
