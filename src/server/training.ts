import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { CancellationToken } from 'vscode-languageserver/node';
import type { ResultOf } from '../protocol/messages';
import { builtFile } from '../runtime/built-files';
import { UserError } from '../runtime/errors';
import type { ProgressListener } from '../runtime/progress';
import { t } from '../runtime/wording';
import type { Channel } from './channel';
import { requestedSettings } from './editor-settings';
import type { TrainerJob, TrainerMessage } from './trainer-job';

export function serveTraining(channel: Channel): void {
  const onProgress: ProgressListener = (progress) => channel.notify('word2vec/progress', progress);
  channel.handle('word2vec/import', (job, cancellation) => runTrainer(job, onProgress, cancellation));
  channel.handle('word2vec/train', async (params, cancellation) => {
    const { modelPath, roots } = params;
    const job = { modelPath, roots, settings: requestedSettings(params) };
    return (await runTrainer(job, onProgress, cancellation)) === 'cancelled' ? 'cancelled' : 'trained';
  });
}

/** Settles once the trainer's process is gone, and its memory with it. */
async function runTrainer(
  job: TrainerJob,
  onProgress: ProgressListener,
  cancellation: CancellationToken,
): Promise<ResultOf<'word2vec/import'>> {
  if (cancellation.isCancellationRequested) return 'cancelled';
  // The editor's own Node flags, such as a debugger's port, must not reach the trainer.
  const trainer = fork(builtFile('trainer.js'), { execArgv: [] });
  const cancelling = cancellation.onCancellationRequested(() => trainer.kill('SIGKILL'));
  let notes: readonly string[] = [];
  let refusal: string | undefined;
  trainer.on('message', (message: TrainerMessage) => {
    if ('progress' in message) onProgress(message.progress);
    else if ('notes' in message) notes = message.notes;
    else refusal = message.refusal;
  });
  trainer.send(job);

  const [code, signal] = await once(trainer, 'close').finally(() => cancelling.dispose());
  if (code === 0) return { notes };
  if (cancellation.isCancellationRequested) return 'cancelled';
  const remedy =
    'roots' in job
      ? t('skip folders with word2vec.exclude or lower word2vec.dimensions')
      : t('keep fewer words');
  throw new UserError(
    refusal ??
      t(
        'The trainer stopped unexpectedly ({0}). The log may say why. If memory ran out, {1}.',
        signal ?? t('exit code {0}', code),
        remedy,
      ),
  );
}
