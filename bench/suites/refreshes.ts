import { cpSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ask } from '../../src/api/ask';
import { train } from '../../src/api/train';
import type { TrainedModel } from '../../src/model/model';
import { evenlySpread } from '../../src/vectors/evenly-spread';
import { scratchPath } from '../harness/cache';
import { meanOf } from '../harness/measure';
import { printTable } from '../harness/table';
import type { BenchOptions, Target } from '../suite';
import { NEAREST, nearestByUs, shareFound } from '../twins/nearest';
import { copyRepository, plantTwins } from '../twins/plant';
import { type RepositoryName, repositories } from '../twins/repositories';

const REFRESHES = 20;
const JUDGED_WORDS = 300;

const titles = {
  freshKept: 'Neighbours kept, fresh',
  kept: 'Neighbours kept, refreshed',
  time: 'CPU time, of a fresh run',
  freshTwins: 'Twins, fresh',
  twins: `Twins, after ${REFRESHES} refreshes`,
};
type Outcome = Record<keyof typeof titles, number>;

/** A background refresh must be quick and steady, and still learn new names. */
export async function refreshes(options: BenchOptions): Promise<Target[]> {
  const rows: [RepositoryName, Outcome][] = [];
  for (const name of options.repository ?? (['activerecord', 'express', 'tokio'] as const)) {
    const runs: Outcome[] = [];
    for (const seed of options.seeds) runs.push(await runOnce(name, seed, options));
    rows.push([name, meanOf(runs)]);
  }
  const columns = Object.keys(titles) as (keyof Outcome)[];
  printTable(
    `Refreshes, mean of seeds ${options.seeds.join(', ')}`,
    ['Repository', ...Object.values(titles)],
    rows.map(([name, outcome]) => [name, ...columns.map((column) => outcome[column].toFixed(2))]),
  );
  return rows.flatMap(([name, { kept, time, twins, freshTwins }]): Target[] => [
    { name: `${name}: neighbours kept`, value: kept, bound: 'at least', limit: 0.9 },
    { name: `${name}: share of a fresh run's time`, value: time, bound: 'at most', limit: 0.5 },
    {
      name: `${name}: twins minus a fresh run's`,
      value: twins - freshTwins,
      bound: 'at least',
      limit: -0.02,
    },
  ]);
}

/** The first model has seen no alias. Each refresh finds some files removed, and those removed before back with aliases. */
async function runOnce(name: RepositoryName, seed: number, { threads }: BenchOptions): Promise<Outcome> {
  const [planted, workspace] = ['planted', 'workspace'].map((part) => scratchPath(`${part}-${name}-${seed}`));
  const { twins, sources } = plantTwins(repositories[name], planted, seed);
  copyRepository(repositories[name], workspace);
  const files = sources.map((path) => relative(planted, path));
  const remove = (file: string): void => rmSync(join(workspace, file));
  const add = (file: string): void => cpSync(join(planted, file), join(workspace, file));
  const batch = (step: number): string[] => files.filter((_, at) => at % REFRESHES === step);

  const [steady, fresh] = [scratchPath('steady'), scratchPath('fresh')];
  const run = async (
    kind: 'train' | 'refresh',
    saveAs: string,
  ): Promise<{ model: TrainedModel; cpu: number }> => {
    const before = process.cpuUsage();
    const request = {
      roots: [{ path: workspace }],
      settings: { seed, threads },
      isRefresh: kind === 'refresh',
    };
    const model = await train(request, { saveAs });
    return { model, cpu: process.cpuUsage(before).user };
  };

  batch(0).forEach(remove);
  await run('train', steady);
  for (let step = 1; step <= REFRESHES; step++) {
    batch(step - 1).forEach(add);
    batch(step).forEach(remove);
    await run('refresh', steady);
  }
  await run('train', fresh);
  const found = (model: string): number => shareFound(twins, nearestByUs(model, twins));
  const scores = { twins: found(steady), freshTwins: found(fresh) };

  const oneFile = files[files.length >> 1];
  remove(oneFile);
  const { model: without } = await run('train', steady);
  add(oneFile);
  const [again, refreshed] = [await run('train', fresh), await run('refresh', steady)];
  return {
    ...scores,
    freshKept: await shareKept(without, again.model),
    kept: await shareKept(without, refreshed.model),
    time: refreshed.cpu / again.cpu,
  };
}

async function shareKept(before: TrainedModel, after: TrainedModel): Promise<number> {
  const kept: boolean[] = [];
  for (const id of evenlySpread(before.size, JUDGED_WORDS).filter((id) => before.isAnswer(id))) {
    const question = { query: before.words.at(id), top: NEAREST };
    const now = (await ask(after, 'similar', question)).results.map(({ word }) => word);
    kept.push(...(await ask(before, 'similar', question)).results.map(({ word }) => now.includes(word)));
  }
  return kept.filter(Boolean).length / kept.length;
}
