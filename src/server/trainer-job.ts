import { parentPort, workerData } from 'node:worker_threads';
import { type ImportRequest, importNotes, importVectors } from '../model/interchange/import-vectors';
import type { Model } from '../model/model';
import { saveModel } from '../model/model-file';
import { type TrainingRequest, trainModel } from '../model/train-model';
import type { ModelAddress } from '../protocol/messages';
import { UserError } from '../runtime/errors';
import type { Progress } from '../runtime/progress';

export type TrainerJob = (TrainingRequest | ImportRequest) & ModelAddress;
export type TrainerMessage =
  { readonly progress: Progress } | { readonly notes: readonly string[] } | { readonly refusal: string };

void run(workerData);

async function run(job: TrainerJob): Promise<void> {
  try {
    const model = await makeModel(job);
    tell({ progress: { phase: 'saving', fraction: 0 } });
    await saveModel(model, job.modelPath);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tell({ refusal: error.message });
    process.exit(1);
  }
}

async function makeModel(job: TrainerJob): Promise<Model> {
  const onProgress = (progress: Progress): void => tell({ progress });
  if ('roots' in job) return trainModel(job, onProgress);
  const { model, summary } = await importVectors(job, onProgress);
  tell({ notes: importNotes(summary) });
  return model;
}

function tell(message: TrainerMessage): void {
  parentPort?.postMessage(message);
}
