// The requests that change the model's file or write another.
import {
  type CancellationToken,
  CancellationTokenSource,
  LSPErrorCodes,
  ResponseError,
} from 'vscode-languageserver/node';
import type { ProgressListener } from '../runtime/progress';
import type { Channel } from './channel';
import { requestedSettings } from './editor-settings';
import type { ModelStore } from './model-store';
import { runTrainer } from './run-trainer';

export function serveRuns(channel: Channel, store: ModelStore): void {
  const onProgress: ProgressListener = (progress) => channel.notify('word2vec/progress', progress);
  const changes = new LatestWins();

  channel.handle('word2vec/train', (params, cancellation) => {
    const { modelPath, roots } = params;
    const job = { kind: 'train', modelPath, roots, settings: requestedSettings(params) } as const;
    return changes.run((token) => runTrainer(job, token, onProgress), cancellation);
  });
  channel.handle('word2vec/import', (request, cancellation) =>
    changes.run((token) => runTrainer({ ...request, kind: 'import' }, token, onProgress), cancellation),
  );
  channel.handle('word2vec/delete', async ({ modelPath }, cancellation) => {
    await changes.run(() => store.delete(modelPath), cancellation);
    return null;
  });
  channel.handle('word2vec/export', async (request, cancellation) => {
    const summary = await runTrainer({ ...request, kind: 'export' }, cancellation);
    if (summary === 'cancelled') throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled');
    return summary;
  });
}

/** Each task cancels the one before it and waits for its end, so that an earlier one cannot undo a later. */
class LatestWins {
  private latest?: { readonly source: CancellationTokenSource; readonly outcome: Promise<unknown> };

  run<Result>(
    task: (token: CancellationToken) => Promise<Result>,
    cancellation: CancellationToken,
  ): Promise<Result> {
    const source = new CancellationTokenSource();
    cancellation.onCancellationRequested(() => source.cancel());
    this.latest?.source.cancel();
    const outcome = Promise.allSettled([this.latest?.outcome]).then(() => task(source.token));
    this.latest = { source, outcome };
    return outcome;
  }
}
