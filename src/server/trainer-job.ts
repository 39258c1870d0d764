import { parentPort, workerData } from 'node:worker_threads';
import { saveModel } from '../model/model-file';
import { type TrainingRequest, trainModel } from '../model/train-model';
import type { ModelAddress } from '../protocol/messages';
import { UserError } from '../runtime/errors';
import type { Progress } from '../runtime/progress';

export type TrainerJob = TrainingRequest & ModelAddress;
export type TrainerMessage = { readonly progress: Progress } | { readonly refusal: string };

void run(workerData);

async function run(job: TrainerJob): Promise<void> {
  try {
    const model = await trainModel(job, (progress) => tell({ progress }));
    tell({ progress: { phase: 'saving', fraction: 0 } });
    await saveModel(model, job.modelPath);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tell({ refusal: error.message });
    process.exit(1);
  }
}

function tell(message: TrainerMessage): void {
  parentPort?.postMessage(message);
}
