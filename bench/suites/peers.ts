import { type Outcome, outcomeOf, qualityTargets } from '../harness/outcomes';
import { type Quality, qualityCells, scoreTitles } from '../harness/quality';
import { printTable } from '../harness/table';
import { casesOf, fastText, gensim, type Job, ours, sharedSettings, type Trainer } from '../harness/trainers';
import { type BenchOptions, holds, peerRows, type Target } from '../suite';

/** A second peer, and the time to reach gensim's quality. */
export function peers(options: BenchOptions): Target[] {
  const rows = options.row ?? peerRows;
  const trainers = rows.includes('fasttext') ? [ours, gensim, fastText] : [ours, gensim];
  for (const { corpus, mode } of casesOf(options, ['gcide'], ['skipgram', 'cbow'])) {
    const job = { corpus, mode, settings: sharedSettings(options), seed: 1 };
    if (rows.includes('fasttext')) printSideBySide(trainers, job);
    if (rows.includes('quality')) printTimeToQuality(trainers, job);
  }
  return [];
}

function printSideBySide(trainers: readonly Trainer[], job: Job): void {
  const { corpus, mode, settings } = job;
  printTable(
    `Peers: ${corpus}, ${mode}, epochs ${settings.epochs}`,
    ['Trainer', ...TITLES],
    trainers.map((trainer) => [trainer.name, ...cellsOf(outcomeOf(trainer, job), job)]),
  );
}

function printTimeToQuality(trainers: readonly Trainer[], job: Job): void {
  const { corpus, mode, settings } = job;
  const goal = outcomeOf(gensim, job);
  printTable(
    `Time to the quality of gensim's last epoch: ${corpus}, ${mode}, epochs up to ${settings.epochs}`,
    ['Trainer', 'Epochs', ...TITLES],
    trainers.map((trainer) => {
      const epochs = fewestEpochs(trainer, job, goal);
      const outcome = outcomeOf(trainer, withEpochs(job, epochs ?? settings.epochs));
      return [trainer.name, String(epochs ?? `not in ${settings.epochs}`), ...cellsOf(outcome, job)];
    }),
  );
}

/** Counts down from the job's epochs to the first run that falls short. Each run has its own full schedule. */
function fewestEpochs(trainer: Trainer, job: Job, goal: Quality): number | undefined {
  let fewest: number | undefined;
  for (let epochs = job.settings.epochs; epochs > 0; epochs--) {
    if (!qualityTargets(trainer.name, outcomeOf(trainer, withEpochs(job, epochs)), goal).every(holds)) break;
    fewest = epochs;
  }
  return fewest;
}

function withEpochs(job: Job, epochs: number): Job {
  return { ...job, settings: { ...job.settings, epochs } };
}

const TITLES = ['Seconds', "Times gensim's full run", 'Peak MiB', ...Object.values(scoreTitles)];

function cellsOf(outcome: Outcome, job: Job): string[] {
  const times = outcomeOf(gensim, job).seconds / outcome.seconds;
  return [outcome.seconds.toFixed(2), times.toFixed(1), outcome.peakMiB.toFixed(0), ...qualityCells(outcome)];
}
