import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { CancellationToken } from 'vscode-languageserver/node';
import { skipReasons } from '../files/skipped';
import type { LayoutJob, LayoutUpdate, Picture } from '../map/pictures';
import { sampleOf } from '../map/sample';
import { explore } from '../queries/explore';
import { info } from '../queries/info';
import { complete } from '../queries/lookup/complete';
import { compare } from '../queries/similar/compare';
import { builtFile } from '../runtime/built-files';
import type { Channel } from './channel';
import { readMap, writeMap } from './map-cache';
import { withAge } from './model-age';
import type { ModelStore } from './model-store';

export function serveExplorer(channel: Channel, store: ModelStore): void {
  channel.handle('word2vec/explore', async (request) => {
    const model = await store.get(request.modelPath);
    return withAge(explore(model, request), model, request);
  });
  channel.handle('word2vec/complete', async ({ modelPath, typed }) =>
    complete(await store.get(modelPath), typed),
  );
  channel.handle('word2vec/compare', async ({ modelPath, a, b }) =>
    compare(await store.get(modelPath), a, b),
  );
  channel.handle('word2vec/overview', async ({ modelPath }) => {
    const model = await store.get(modelPath);
    return { ...info(model), checksum: model.checksum, skipReasons };
  });

  channel.handle('word2vec/map', async (request, cancellation) => {
    const { modelPath, method, around, ticket } = request;
    const model = await store.get(modelPath);
    // A neighbourhood is small, and quick to lay out again.
    const isKept = around === undefined;
    const cached = isKept && (await readMap(request, model.checksum));
    if (cached) return cached;
    const onUpdate = (update: LayoutUpdate): void =>
      channel.notify('word2vec/mapUpdate', { ...update, ticket });
    const picture = await layOutOnThread(
      { sample: sampleOf(model, request), method },
      onUpdate,
      cancellation,
    );
    // A full disk costs only the cache.
    if (picture && isKept && existsSync(modelPath))
      await writeMap(request, model.checksum, picture).catch(console.warn);
    return picture;
  });
}

/** Gives the finished picture, or null once a cancelled layout's thread is gone. */
async function layOutOnThread(
  job: LayoutJob,
  onUpdate: (update: LayoutUpdate) => void,
  cancellation: CancellationToken,
): Promise<Picture | null> {
  if (cancellation.isCancellationRequested) return null;
  const worker = new Worker(builtFile('map-worker.js'), { workerData: job, execArgv: [] });
  const cancelling = cancellation.onCancellationRequested(() => void worker.terminate());
  let finished: Picture | undefined;
  worker.on('message', (update: LayoutUpdate) => {
    if (update.fraction < 1) onUpdate(update);
    else finished = update.picture;
  });
  await once(worker, 'exit').finally(() => cancelling.dispose());
  return finished ?? null;
}
