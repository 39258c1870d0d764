import { meanOf } from '../parts/measure';
import { qualityCells, scoreNames, scoreTitles } from '../parts/quality';
import { printTable } from '../parts/table';
import { casesOf, ours, sharedSettings, trainAndScore } from '../parts/trainers';
import type { BenchOptions, Target } from '../suite';

const THREAD_COUNTS = [1, 2, 8, 16];
const ALLOWED_GAP = 0.03;

/** Whether more threads give the quality of one. */
export function threads(options: BenchOptions): Target[] {
  return casesOf(options, ['gcide']).flatMap(({ corpus, mode }) => {
    const rows = THREAD_COUNTS.map((count) => {
      const settings = sharedSettings({ ...options, threads: count });
      const runs = options.seeds.map((seed) => trainAndScore(ours, { corpus, mode, settings, seed }));
      return { count, ...meanOf(runs) };
    });
    printTable(
      `Threads: ${corpus}, ${mode}, epochs ${sharedSettings(options).epochs}, mean of seeds ${options.seeds.join(', ')}`,
      ['Threads', 'Seconds', 'Peak MiB', ...Object.values(scoreTitles)],
      rows.map((row) => [
        String(row.count),
        row.seconds.toFixed(2),
        row.peakMiB.toFixed(0),
        ...qualityCells(row),
      ]),
    );
    const [single, ...others] = rows;
    return others.map(
      (row): Target => ({
        name: `${corpus}, ${mode}: largest gap between ${row.count} threads and one`,
        value: Math.max(...scoreNames.map((score) => Math.abs(row[score] - single[score]))),
        bound: 'at most',
        limit: ALLOWED_GAP,
      }),
    );
  });
}
