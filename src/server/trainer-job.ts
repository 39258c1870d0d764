import { parentPort, workerData } from 'node:worker_threads';
import { exportVectors } from '../interchange/export-vectors';
import { importNotes, importVectors } from '../interchange/import-vectors';
import { checkModelDestination, saveModel } from '../model/format/model-file';
import type { Model } from '../model/model';
import { trainModel } from '../pipeline/train-model';
import { UserError } from '../runtime/errors';
import { prepareToExit } from '../runtime/exit';
import type { Progress } from '../runtime/progress';
import { checkWritable } from '../runtime/replace-file';
import { ModelStore } from './model-store';
import type { JobResults, TrainerJob, TrainerMessage } from './trainer-protocol';

void run(workerData)
  .then(
    (result) => tell({ result }),
    (error) => {
      if (!(error instanceof UserError)) throw error;
      tell({ refusal: error.message });
    },
  )
  .finally(prepareToExit);

async function run(job: TrainerJob): Promise<JobResults[TrainerJob['kind']]> {
  if (job.kind === 'export') return exportVectors(await new ModelStore().get(job.modelPath), job);
  await checkModelDestination(job.modelPath);
  checkWritable(job.modelPath);
  if (job.kind === 'train') {
    await save(await trainModel(job, tellProgress), job.modelPath);
    return 'trained';
  }
  const { model, summary } = await importVectors(job, tellProgress);
  await save(model, job.modelPath);
  return { notes: importNotes(summary) };
}

function save(model: Model, path: string): Promise<void> {
  tellProgress({ phase: 'saving', fraction: 0 });
  return saveModel(model, path);
}

function tellProgress(progress: Progress): void {
  tell({ progress });
}

function tell(message: TrainerMessage): void {
  parentPort?.postMessage(message);
}
