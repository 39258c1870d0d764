import { meanOf } from '../parts/measure';
import { qualityCells, scoreNames, scoreTitles } from '../parts/quality';
import { printTable } from '../parts/table';
import {
  casesOf,
  flagsFor,
  gensim,
  type ModeName,
  type Outcome,
  ours,
  sharedSettings,
  trainAndScore,
} from '../parts/trainers';
import type { BenchOptions, Target } from '../suite';

const TIMES_GENSIM: Record<ModeName, number> = {
  skipgram: 5,
  cbow: 2,
  'skipgram-hierarchical': 4,
  'cbow-hierarchical': 3,
};
const ALLOWED_SHORTFALL = 0.02;

/** Our whole process beside gensim's, on the same text with the same settings. */
export function speed(options: BenchOptions): Target[] {
  const settings = sharedSettings(options);
  const trainers = [ours, gensim];
  return casesOf(options, ['gcide', 'wordnet']).flatMap(({ corpus, mode }) => {
    // The trainers take turns, so that a slow spell of the machine falls on both.
    const rounds = options.seeds.map((seed) =>
      trainers.map((trainer) => trainAndScore(trainer, { corpus, mode, settings, seed })),
    );
    const runs = trainers.map((_, index) => rounds.map((round) => round[index]));
    printTable(
      `Speed: ${corpus}, ${mode}, ${flagsFor(settings).join(' ')}, mean of seeds ${options.seeds.join(', ')}`,
      ['Trainer', 'Seconds', 'Range', 'Peak MiB', ...Object.values(scoreTitles)],
      trainers.map((trainer, index) => [trainer.name, ...cellsOf(runs[index])]),
    );
    return targetsOf(`${corpus}, ${mode}`, TIMES_GENSIM[mode], meanOf(runs[0]), meanOf(runs[1]));
  });
}

function cellsOf(runs: readonly Outcome[]): string[] {
  const mean = meanOf(runs);
  const times = runs.map((run) => run.seconds);
  const range = `${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)}`;
  return [mean.seconds.toFixed(2), range, mean.peakMiB.toFixed(0), ...qualityCells(mean)];
}

function targetsOf(label: string, times: number, our: Outcome, their: Outcome): Target[] {
  return [
    { name: `${label}: times gensim`, value: their.seconds / our.seconds, bound: 'at least', limit: times },
    ...scoreNames.map(
      (score): Target => ({
        name: `${label}: ${scoreTitles[score]} minus gensim's`,
        value: our[score] - their[score],
        bound: 'at least',
        limit: -ALLOWED_SHORTFALL,
      }),
    ),
  ];
}
