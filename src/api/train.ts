import type { TrainedModel } from '../model/model';
import { type TrainingRequest, trainModel } from '../pipeline/train-model';
import { type MakeOptions, makeModel } from './make-model';
import { openStart } from './open-start';

export type { Sentences } from '../corpus/read-sentences';

export type TrainRequest = Omit<TrainingRequest, 'signal' | 'start' | 'last'> & {
  /** A model or a vector file, whose vectors the words that it knows start from. */
  readonly startFrom?: string;
};

/** Learns a model from folders and files, or from `sentences`. */
export async function train(request: TrainRequest, options: MakeOptions = {}): Promise<TrainedModel> {
  const { startFrom } = request;
  const { signal } = options;
  const { model } = await makeModel(async (onProgress) => {
    const start = startFrom === undefined ? undefined : await openStart(startFrom, onProgress, signal);
    return { model: await trainModel({ ...request, start, signal }, onProgress) };
  }, options);
  return model;
}
