import type { Target } from '../suite';
import { peer } from './peer';
import { run } from './run';

/** Analogies are asked among this many of the most frequent words. */
export const ANALOGY_VOCABULARY = 30_000;

/** A score may be this far below gensim's and still count as its quality. */
export const ALLOWED_SHORTFALL = 0.02;

export const scoreTitles = { wordSim: 'WordSim-353', simLex: 'SimLex-999', analogies: 'Analogies' };

export type ScoreName = keyof typeof scoreTitles;
export type Quality = Record<ScoreName, number>;

export const scoreNames = Object.keys(scoreTitles) as ScoreName[];

/** Scores a binary word2vec file with gensim's own evaluators, whoever trained it. */
export function qualityOf(vectors: string): Quality {
  return JSON.parse(run(peer('score', { path: vectors, analogy_vocabulary: ANALOGY_VOCABULARY })));
}

const ALLOWED_THREAD_GAP = 0.03;

export function threadGapTarget(label: string, many: Quality, single: Quality): Target {
  const value = Math.max(...scoreNames.map((score) => Math.abs(many[score] - single[score])));
  return { name: `${label}: largest gap to one thread`, value, bound: 'at most', limit: ALLOWED_THREAD_GAP };
}

export function qualityCells(quality: Quality): string[] {
  return scoreNames.map((name) => quality[name].toFixed(3));
}
