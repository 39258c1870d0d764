import { meanOf, medianOf } from '../harness/measure';
import { outcomeCells, outcomeTitles, trainAndScore } from '../harness/outcomes';
import { threadGapTarget } from '../harness/quality';
import { printTable } from '../harness/table';
import { casesOf, ours, sharedSettings } from '../harness/trainers';
import type { BenchOptions, Target } from '../suite';

const THREAD_COUNTS = [1, 2, 8, 16];
const TWO_THREADS_TIMES_ONE = 1.7;

const timeTitles = { seconds: 'whole process', trainingSeconds: 'training alone' } as const;

/** Whether a second thread pays, and whether many threads give the quality of one. */
export function threads(options: BenchOptions): Target[] {
  return casesOf(options, ['gcide'], ['skipgram', 'cbow']).flatMap(({ corpus, mode }) => {
    // The counts take turns, so that a slow spell of the machine falls on both sides of a ratio.
    const rounds = options.seeds.map((seed) =>
      THREAD_COUNTS.map((count) =>
        trainAndScore(ours, { corpus, mode, seed, settings: sharedSettings({ ...options, threads: count }) }),
      ),
    );
    const runs = THREAD_COUNTS.map((_, index) => rounds.map((round) => round[index]));
    const means = runs.map((some) => meanOf(some));
    const label = `${corpus}, ${mode}`;
    printTable(
      `Threads: ${label}, epochs ${sharedSettings(options).epochs}, mean of seeds ${options.seeds.join(', ')}`,
      ['Threads', 'Training alone', ...outcomeTitles],
      THREAD_COUNTS.map((count, index) => [
        String(count),
        means[index].trainingSeconds.toFixed(2),
        ...outcomeCells(runs[index]),
      ]),
    );
    const speedUps = (['seconds', 'trainingSeconds'] as const).map(
      (time): Target => ({
        name: `${label}: two threads times one, ${timeTitles[time]}, median of the rounds`,
        value: medianOf(rounds.map(([one, two]) => one[time] / two[time])),
        bound: 'at least',
        limit: TWO_THREADS_TIMES_ONE,
      }),
    );
    const [single, ...others] = means;
    const gaps = others.map((mean, index) =>
      threadGapTarget(`${label}, ${THREAD_COUNTS[index + 1]} threads`, mean, single),
    );
    return [...speedUps, ...gaps];
  });
}
