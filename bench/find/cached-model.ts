import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { loadModel } from '../../src/model/format/model-file';
import type { TrainedModel } from '../../src/model/model';
import { cachedFolder } from '../harness/cache';
import { run, w2v } from '../harness/run';

/** Trains on defaults, once. After a change to training, delete `.cache/bench/find`. */
export async function cachedModel(workspace: string): Promise<TrainedModel> {
  const key = createHash('sha256').update(workspace).digest('hex').slice(0, 16);
  const folder = cachedFolder(join('find', key), (target) =>
    run(w2v('train', workspace, '--seed', '1', '--threads', '1', '--model', join(target, 'model'))),
  );
  return (await loadModel(join(folder, 'model'))) as TrainedModel;
}
