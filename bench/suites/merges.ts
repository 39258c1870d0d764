import { saveModel } from '../../src/model/format/model-file';
import { trainModel } from '../../src/pipeline/train-model';
import type { JobRunner } from '../../src/training/train';
import { scratchPath } from '../harness/cache';
import { corpora } from '../harness/corpora';
import { meanOf } from '../harness/measure';
import { mergeOrders } from '../harness/merge-orders';
import { modes } from '../harness/modes';
import { outcomeOf } from '../harness/outcomes';
import { type Quality, qualityCells, qualityOf, scoreTitles, threadGapTarget } from '../harness/quality';
import { printTable } from '../harness/table';
import { casesOf, exportTrained, type Job, ours, sharedSettings, TRAINED_MODEL } from '../harness/trainers';
import type { BenchOptions, Target } from '../suite';

const THREAD_COUNTS = [8, 16];

/** Quality when threads merge their private rows as they would with a core each. */
export async function merges(options: BenchOptions): Promise<Target[]> {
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
    for (const [order, runJobs] of Object.entries(mergeOrders)) {
      for (const threads of THREAD_COUNTS) {
        const runs: Quality[] = [];
        for (const job of jobsOn(threads)) runs.push(await qualityUnder(runJobs, job));
        rows.push([`${threads} ${order}`, ...qualityCells(meanOf(runs))]);
        targets.push(
          threadGapTarget(`${corpus}, ${mode}, ${threads} threads ${order}`, meanOf(runs), single),
        );
      }
    }
    const title = `Merges: ${corpus}, ${mode}, mean of seeds ${options.seeds.join(', ')}`;
    printTable(title, ['Threads', ...Object.values(scoreTitles)], rows);
  }
  return targets;
}

async function qualityUnder(runJobs: JobRunner, { corpus, mode, settings, seed }: Job): Promise<Quality> {
  const request = {
    roots: [{ path: corpora[corpus]() }],
    settings: { ...settings, ...modes[mode].ours, seed, tokens: 'whitespace' as const },
  };
  await saveModel(await trainModel(request, () => undefined, runJobs), scratchPath(TRAINED_MODEL));
  return qualityOf(exportTrained(scratchPath('vectors.bin')));
}
