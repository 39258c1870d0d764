import { flagOf } from '../../src/cli/setting-flags';
import type { RequestedSettings, SettingName } from '../../src/training/settings';
import type { BenchOptions } from '../suite';
import { scratchPath } from './cache';
import { type CorpusName, corpora } from './corpora';
import { type Cost, measure } from './measure';
import { peer, peerName } from './peer';
import { type Quality, qualityOf } from './quality';
import { run, w2v } from './run';

/** Each mode as either trainer names it. Ours is given no learning rate, and so uses its default. */
export const modes = {
  skipgram: { ours: { architecture: 'skipgram' }, gensim: { sg: 1, alpha: 0.025 } },
  cbow: { ours: { architecture: 'cbow' }, gensim: { sg: 0, alpha: 0.05 } },
  'skipgram-hierarchical': {
    ours: { architecture: 'skipgram', objective: 'hierarchical' },
    gensim: { sg: 1, alpha: 0.025, hs: 1, negative: 0 },
  },
  'cbow-hierarchical': {
    ours: { architecture: 'cbow', objective: 'hierarchical' },
    gensim: { sg: 0, alpha: 0.05, hs: 1, negative: 0 },
  },
} as const satisfies Record<string, { ours: RequestedSettings; gensim: object }>;

export type ModeName = keyof typeof modes;

const STANDARD = { dimensions: 100, window: 5, minCount: 5, sample: 0.001, negatives: 5, epochs: 5 };

/** The settings that every trainer is given. */
export type SharedSettings = Record<keyof typeof STANDARD | 'threads', number>;

export function sharedSettings({ threads, epochs = STANDARD.epochs }: BenchOptions): SharedSettings {
  return { ...STANDARD, epochs, threads };
}

export interface Job {
  readonly corpus: CorpusName;
  readonly mode: ModeName;
  readonly settings: SharedSettings;
  readonly seed: number;
}

export interface Trainer {
  readonly name: string;
  /** Trains, and leaves a binary word2vec file at `vectors`. */
  train(job: Job, vectors: string): Cost;
}

export function flagsFor(settings: RequestedSettings): string[] {
  return Object.entries(settings).flatMap(([name, value]) =>
    [value].flat().flatMap((item) => [flagOf(name as SettingName), String(item)]),
  );
}

/** The scratch file in which `ours` leaves its model. */
export const TRAINED_MODEL = 'model';

export const ours: Trainer = {
  name: 'w2v',
  train({ corpus, mode, settings, seed }, vectors): Cost {
    const model = ['--model', scratchPath(TRAINED_MODEL)];
    const flags = flagsFor({ ...settings, ...modes[mode].ours, seed, tokens: 'whitespace' });
    const cost = measure(w2v('train', corpora[corpus](), ...flags, ...model));
    run(w2v('export', '--format', 'binary', '--output', vectors, ...model));
    return cost;
  },
};

export const gensim: Trainer = {
  name: peerName,
  train({ corpus, mode, settings, seed }, vectors): Cost {
    return measure(
      peer('train', {
        corpus: corpora[corpus](),
        output: vectors,
        vector_size: settings.dimensions,
        window: settings.window,
        min_count: settings.minCount,
        sample: settings.sample,
        negative: settings.negatives,
        epochs: settings.epochs,
        workers: settings.threads,
        seed,
        ...modes[mode].gensim,
      }),
    );
  },
};

export type Outcome = Cost & Quality;

export function trainAndScore(trainer: Trainer, job: Job): Outcome {
  const vectors = scratchPath('vectors.bin');
  const { seconds, peakMiB } = trainer.train(job, vectors);
  const { corpus, mode, settings, seed } = job;
  console.error(
    `${trainer.name}, ${corpus}, ${mode}, threads ${settings.threads}, seed ${seed}: ${seconds} s`,
  );
  return { seconds, peakMiB, ...qualityOf(vectors) };
}

/** Every pairing of corpus and mode that the options ask for. */
export function casesOf(options: BenchOptions, usual: readonly CorpusName[]): Pick<Job, 'corpus' | 'mode'>[] {
  const modeNames = options.mode ?? (Object.keys(modes) as ModeName[]);
  return (options.corpus ?? usual).flatMap((corpus) => modeNames.map((mode) => ({ corpus, mode })));
}
