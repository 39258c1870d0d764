// The requests that change the model's file or write another.
import type { ProgressListener } from '../runtime/progress';
import type { Channel } from './channel';
import { requestedSettings } from './editor-settings';
import type { ModelStore } from './model-store';
import { runTrainer } from './run-trainer';

export function serveRuns(channel: Channel, store: ModelStore): void {
  const onProgress: ProgressListener = (progress) => channel.notify('word2vec/progress', progress);
  const changes = new LatestWins();

  channel.handle('word2vec/train', (params, signal) => {
    const { modelPath, roots, isRefresh } = params;
    const job = { kind: 'train', modelPath, roots, isRefresh, settings: requestedSettings(params) } as const;
    return changes.run((untilReplaced) => runTrainer(job, untilReplaced, onProgress), signal);
  });
  channel.handle('word2vec/import', (request, signal) =>
    changes.run(
      (untilReplaced) => runTrainer({ ...request, kind: 'import' }, untilReplaced, onProgress),
      signal,
    ),
  );
  channel.handle('word2vec/delete', async ({ modelPath }, signal) => {
    await changes.run(() => store.delete(modelPath), signal);
    return null;
  });
  channel.handle('word2vec/export', async (request, signal) => {
    const summary = await runTrainer({ ...request, kind: 'export' }, signal);
    if (summary === 'cancelled') throw signal.reason;
    return summary;
  });
}

/** Each task cancels the one before it and waits for its end, so that an earlier one cannot undo a later. */
class LatestWins {
  private latest?: { readonly aborter: AbortController; readonly outcome: Promise<unknown> };

  run<Result>(task: (signal: AbortSignal) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const aborter = new AbortController();
    if (signal.aborted) aborter.abort();
    signal.addEventListener('abort', () => aborter.abort());
    this.latest?.aborter.abort();
    const outcome = Promise.allSettled([this.latest?.outcome]).then(() => task(aborter.signal));
    this.latest = { aborter, outcome };
    return outcome;
  }
}
