import { fork } from 'node:child_process';
import { once } from 'node:events';
import { builtFile } from '../runtime/built-files';
import { UserError } from '../runtime/errors';
import type { ProgressListener } from '../runtime/progress';
import { removeAbandoned } from '../runtime/temporary-files';
import { t } from '../runtime/wording';
import {
  folderWrittenBy,
  type JobEnding,
  type JobResults,
  type TrainerJob,
  type TrainerMessage,
} from './trainer-protocol';

const WORDING = {
  train: {
    name: t('Training'),
    toSaveMemory: t('close other programs, skip folders with word2vec.exclude or lower word2vec.dimensions'),
  },
  import: { name: t('The import'), toSaveMemory: t('close other programs or keep fewer words') },
  export: { name: t('The export'), toSaveMemory: t('close other programs') },
};

/** Settles once the trainer's process is gone, and its memory and temporary files with it. */
export async function runTrainer<Job extends TrainerJob>(
  job: Job,
  signal: AbortSignal,
  onProgress?: ProgressListener,
): Promise<JobResults[Job['kind']] | 'cancelled'> {
  if (signal.aborted) return 'cancelled';
  // The editor's own Node flags, such as a debugger's port, must not reach the trainer.
  const trainer = fork(builtFile('trainer.js'), { execArgv: [] });
  signal.addEventListener('abort', () => trainer.kill('SIGKILL'));
  await once(trainer, 'spawn');
  let ending: JobEnding | undefined;
  trainer.on('message', (message: TrainerMessage) => {
    if ('progress' in message) onProgress?.(message.progress);
    else ending = message;
  });
  // Sending fails only if the trainer has died, which is reported below.
  trainer.send(job, () => undefined);

  const [code, killedBy] = await once(trainer, 'close');
  if (ending && 'result' in ending) return ending.result as JobResults[Job['kind']];
  removeAbandoned(folderWrittenBy(job));
  if (signal.aborted) return 'cancelled';
  throw new UserError('FAILED', explainFailure(job, ending, killedBy ?? t('exit code {0}', code)));
}

function explainFailure({ kind }: TrainerJob, ending: JobEnding | undefined, exit: string): string {
  if (ending && 'refusal' in ending) return ending.refusal;
  const { name, toSaveMemory } = WORDING[kind];
  return ending
    ? t('{0} ran out of memory, so nothing was changed. To make room, {1}.', name, toSaveMemory)
    : t(
        '{0} stopped unexpectedly ({1}). The log may say why. If memory ran out, {2}.',
        name,
        exit,
        toSaveMemory,
      );
}
