import type { RequestedSettings } from '../../src/training/settings';

/** Each mode as either trainer names it, over the shared settings. Ours is given no learning rate, and so uses its default. */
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
  'skipgram-300': {
    ours: { architecture: 'skipgram', dimensions: 300 },
    gensim: { sg: 1, alpha: 0.025, vector_size: 300 },
  },
  'cbow-300': {
    ours: { architecture: 'cbow', dimensions: 300 },
    gensim: { sg: 0, alpha: 0.05, vector_size: 300 },
  },
} as const satisfies Record<string, { ours: RequestedSettings; gensim: object }>;

export type ModeName = keyof typeof modes;
