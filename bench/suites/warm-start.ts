import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import type { RequestedSettings } from '../../src/training/settings';
import { scratchPath } from '../harness/cache';
import { corpora } from '../harness/corpora';
import { meanOf } from '../harness/measure';
import { type Quality, qualityCells, qualityOf, scoreNames, scoreTitles } from '../harness/quality';
import { run, w2v } from '../harness/run';
import { printTable } from '../harness/table';
import { exportTrained, flagsFor, measureTraining, TRAINED_MODEL } from '../harness/trainers';
import type { BenchOptions, Target } from '../suite';

/** One entry in this many leaves some 200,000 tokens. */
const SAMPLED_ENTRY = 16;
const NEEDED_GAIN = 0.05;

/** Do vectors from GCIDE improve a small sample of WordNet? Every row has the same words, so the same questions. */
export function warmStart({ seeds, threads }: BenchOptions): Target[] {
  const settings: RequestedSettings = { tokens: 'whitespace', threads };
  const model = scratchPath(TRAINED_MODEL);
  measureTraining(corpora.gcide(), { ...settings, epochs: 5 });
  const [vectorFile, modelFile] = [exportTrained(scratchPath('gcide.bin')), scratchPath('gcide.w2v')];
  copyFileSync(model, modelFile);

  const small = scratchPath('small.txt');
  const entries = readFileSync(corpora.wordnet(), 'utf8').split('\n');
  writeFileSync(small, entries.filter((_, at) => at % SAMPLED_ENTRY === 0).join('\n'));

  const qualityFrom = (...start: string[]): Quality =>
    meanOf(
      seeds.map((seed) => {
        const flags = flagsFor({ ...settings, dimensions: 100, seed });
        run(w2v('train', small, ...flags, ...start, '--model', model));
        return qualityOf(exportTrained(scratchPath('vectors.bin')));
      }),
    );
  const cold = qualityFrom();
  const warm = Object.entries({
    'a vector file': qualityFrom('--start-from', vectorFile),
    'a model': qualityFrom('--start-from', modelFile),
  });
  printTable(
    `A sixteenth of WordNet, started from GCIDE, mean of seeds ${seeds.join(', ')}`,
    ['Started from', ...Object.values(scoreTitles)],
    [
      ['nothing', ...qualityCells(cold)],
      ...warm.map(([start, quality]) => [start, ...qualityCells(quality)]),
    ],
  );
  return warm.flatMap(([start, quality]) =>
    scoreNames.map(
      (score): Target => ({
        name: `from ${start}: gain in ${scoreTitles[score]}`,
        value: quality[score] - cold[score],
        bound: 'at least',
        limit: NEEDED_GAIN,
      }),
    ),
  );
}
