import { saveModel } from '../../src/model/format/model-file';
import { trainModel } from '../../src/pipeline/train-model';
import { scratchPath } from '../harness/cache';
import { corpora } from '../harness/corpora';
import { runInLockStep } from '../harness/lock-step';
import { meanOf } from '../harness/measure';
import { outcomeOf } from '../harness/outcomes';
import { type Quality, qualityCells, qualityOf, scoreTitles, threadGapTarget } from '../harness/quality';
import { printTable } from '../harness/table';
import {
  casesOf,
  exportTrained,
  type Job,
  modes,
  ours,
  sharedSettings,
  TRAINED_MODEL,
} from '../harness/trainers';
import type { BenchOptions, Target } from '../suite';

const THREAD_COUNTS = [8, 16];

/** Threads that take turns on a few cores can hide divergence, so here all of them merge at the same moment. */
export async function lockStep(options: BenchOptions): Promise<Target[]> {
  const targets: Target[] = [];
  for (const { corpus, mode } of casesOf(options, ['gcide'], ['skipgram', 'cbow'])) {
    const jobsOn = (threads: number): Job[] =>
      options.seeds.map((seed) => ({
        corpus,
        mode,
        seed,
        settings: sharedSettings({ ...options, threads }),
      }));
    const single = meanOf(jobsOn(1).map((job) => outcomeOf(ours, job)));
    const rows = [['1', ...qualityCells(single)]];
    for (const threads of THREAD_COUNTS) {
      const runs: Quality[] = [];
      for (const job of jobsOn(threads)) runs.push(await qualityInLockStep(job));
      rows.push([String(threads), ...qualityCells(meanOf(runs))]);
      targets.push(
        threadGapTarget(`${corpus}, ${mode}, ${threads} threads in lock-step`, meanOf(runs), single),
      );
    }
    const title = `Lock-step: ${corpus}, ${mode}, mean of seeds ${options.seeds.join(', ')}`;
    printTable(title, ['Threads', ...Object.values(scoreTitles)], rows);
  }
  return targets;
}

async function qualityInLockStep({ corpus, mode, settings, seed }: Job): Promise<Quality> {
  const request = {
    roots: [{ path: corpora[corpus]() }],
    settings: { ...settings, ...modes[mode].ours, seed, tokens: 'whitespace' as const },
  };
  await saveModel(await trainModel(request, () => undefined, runInLockStep), scratchPath(TRAINED_MODEL));
  return qualityOf(exportTrained(scratchPath('vectors.bin')));
}
