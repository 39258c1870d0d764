import { openOrImport } from '../api/open-or-import';
import { queries } from '../api/queries';
import { train as trainModel } from '../api/train';
import { parseSettings, settingNames } from '../training/settings';
import { checkArguments, checkOptions } from './arguments';
import type { Model, OpenOptions, TrainOptions } from './declarations';
import { longRun } from './long-run';
import { publicModel } from './public-model';

export { UserError } from '../runtime/errors';

export async function train(options: TrainOptions): Promise<Model> {
  const { paths } = checkOptions(options, ['paths', 'signal', 'onProgress'], settingNames);
  checkArguments({ paths });
  const roots = paths.map((path) => ({ path }));
  const settings = parseSettings({ ...options }, (name) => name);
  const model = await longRun(options, (run) => trainModel({ roots, settings }, run));
  return publicModel(model, queries.trainingNotes(model).notes);
}

export async function open(path: string, options: OpenOptions = {}): Promise<Model> {
  checkArguments({ path });
  const { limit } = checkOptions(options, ['limit', 'signal', 'onProgress']);
  const { model, notes } = await longRun(options, (run) => openOrImport({ path, limit }, run));
  return publicModel(model, notes);
}
