import type { Target } from '../suite';
import { scratchPath } from './cache';
import { type Cost, meanOf } from './measure';
import { ALLOWED_SHORTFALL, type Quality, qualityCells, qualityOf, scoreNames, scoreTitles } from './quality';
import type { Job, Trainer } from './trainers';

export type Outcome = Cost & Quality;

const outcomes = new Map<string, Outcome>();

export function trainAndScore<Measured extends Cost>(
  trainer: Trainer<Measured>,
  job: Job,
): Measured & Quality {
  const vectors = scratchPath('vectors.bin');
  const cost = trainer.train(job, vectors);
  const { corpus, mode, settings, seed } = job;
  const { epochs, threads } = settings;
  console.error(
    `${trainer.name}, ${corpus}, ${mode}, epochs ${epochs}, threads ${threads}, seed ${seed}: ${cost.seconds} s`,
  );
  const outcome = { ...cost, ...qualityOf(vectors) };
  outcomes.set(keyOf(trainer, job), outcome);
  return outcome;
}

/** The peers are slow, so a job that several suites need is run once. */
export function outcomeOf(trainer: Trainer, job: Job): Outcome {
  return outcomes.get(keyOf(trainer, job)) ?? trainAndScore(trainer, job);
}

function keyOf(trainer: Trainer, { corpus, mode, settings, seed }: Job): string {
  return JSON.stringify([trainer.name, corpus, mode, settings, seed]);
}

export const outcomeTitles = ['Seconds', 'Range', 'Peak MiB', ...Object.values(scoreTitles)];

export function outcomeCells(runs: readonly Outcome[]): string[] {
  const mean = meanOf(runs);
  const times = runs.map((run) => run.seconds);
  const range = `${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)}`;
  return [
    mean.seconds.toFixed(2),
    runs.length > 1 ? range : 'one run',
    mean.peakMiB.toFixed(0),
    ...qualityCells(mean),
  ];
}

export function qualityTargets(label: string, our: Quality, gensim: Quality): Target[] {
  return scoreNames.map((score) => ({
    name: `${label}: ${scoreTitles[score]} minus gensim's`,
    value: our[score] - gensim[score],
    bound: 'at least',
    limit: -ALLOWED_SHORTFALL,
  }));
}
