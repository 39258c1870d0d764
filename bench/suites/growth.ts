import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import { scratchPath } from '../harness/cache';
import { linuxFiles, linuxSource } from '../harness/linux-source';
import { printTable } from '../harness/table';
import { measureTraining } from '../harness/trainers';
import type { BenchOptions, Target } from '../suite';

const FACTOR = 10;

/** Every tenth file of Linux, then all of them, at the same epochs: cost must grow no faster than the text. */
export function growth({ linuxPart, threads, epochs = 1 }: BenchOptions): Target[] {
  const whole = linuxSource(linuxPart);
  const sample = scratchPath('linux-sample');
  for (const path of linuxFiles(linuxPart).filter((_, index) => index % FACTOR === 0)) {
    cpSync(path, join(sample, relative(whole, path)));
  }
  const [small, large] = [sample, whole].map((folder) => {
    const { seconds, peakMiB, report } = measureTraining(folder, { threads, epochs });
    return { Tokens: report.corpus.tokens, Words: report.words, Seconds: seconds, 'Peak MiB': peakMiB };
  });
  const figures = Object.keys(small) as (keyof typeof small)[];
  const growthOf = (figure: keyof typeof small): number => large[figure] / small[figure];
  const cell = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 1 });
  printTable(
    `Growth: Linux, ${linuxPart ?? 'all files'}, epochs ${epochs}, threads ${threads}, one run`,
    ['Figure', `One file in ${FACTOR}`, 'All files', 'Ratio'],
    figures.map((figure) => [figure, ...[small[figure], large[figure], growthOf(figure)].map(cell)]),
  );
  return (['Seconds', 'Peak MiB'] as const).map((figure) => ({
    name: `${figure}: growth over that of the tokens`,
    value: growthOf(figure) / growthOf('Tokens'),
    bound: 'at most',
    limit: 1,
  }));
}
