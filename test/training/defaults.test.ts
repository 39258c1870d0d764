import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { chooseSettings } from '../../src/training/defaults';
import type { RequestedSettings, Settings } from '../../src/training/settings';

/** A text of this many tokens, whose words are all as common unless `uses` is given. */
function text(tokens: number, codeShare: number, uses = new Uint32Array(100).fill(tokens / 100)) {
  return { size: { tokens, codeTokens: codeShare * tokens, distinctWords: uses.length }, uses, counts: uses };
}
const prose = (tokens: number, uses?: Uint32Array<ArrayBuffer>) => text(tokens, 0, uses);
const code = (tokens: number) => text(tokens, 1);

describe('chooseSettings', () => {
  // 250,001 words: one more than may get a vector.
  const longTail = new Uint32Array(250_001).fill(20).fill(7, 0, 2);
  const cases: [string, ReturnType<typeof text>, RequestedSettings, Partial<Settings>][] = [
    [
      'code',
      code(1e6),
      {},
      { architecture: 'cbow', context: 'positional', window: 3, sample: 5e-4, minCount: 3 },
    ],
    ['a little code', code(1e4), {}, { dimensions: 100 }],
    ['much code', code(3e6), {}, { architecture: 'cbow', minCount: 5 }],
    ['text that is 30% code', text(1e6, 0.3), {}, { context: 'bag' }],
    ['text that is 31% code', text(1e6, 0.31), {}, { context: 'positional' }],
    ['short prose', prose(199_900), {}, { architecture: 'cbow', dimensions: 50, minCount: 3 }],
    ['longer prose', prose(200_000), {}, { dimensions: 100, minCount: 5 }],
    [
      'prose of 3M tokens',
      prose(3e6),
      {},
      { architecture: 'cbow', window: 5, sample: 1e-4, learningRate: 0.06 },
    ],
    ['more prose', prose(4e6), {}, { architecture: 'skipgram', window: 10, learningRate: 0.035 }],
    ['words between spaces', prose(1e4), { tokens: 'whitespace' }, { architecture: 'skipgram' }],
    ['word order in much prose', prose(4e6), { context: 'positional' }, { architecture: 'cbow', window: 5 }],
    ['Skip-Gram on code', code(1e6), { architecture: 'skipgram' }, { context: 'bag', window: 3 }],
    ['the tree under CBOW', prose(1e6), { objective: 'hierarchical' }, { learningRate: 0.05 }],
    ['the tree under Skip-Gram', prose(4e6), { objective: 'hierarchical' }, { learningRate: 0.025 }],
    ['a modest text, whose words of 50 uses are all kept', prose(1e5), {}, { sample: 5e-4 }],
    ['a small text, whose function words are still thinned', prose(1e4), {}, { sample: 0.001, epochs: 80 }],
    ['a tiny text, whose words of 5 uses are all kept', prose(1000), {}, { sample: 0.005 }],
    ['no text', prose(0), {}, { sample: 1, epochs: 80 }],
    ['prose within the budget of tokens', prose(1e6), {}, { epochs: 50 }],
    ['code, which an epoch reads twice', code(1e6), {}, { epochs: 25 }],
    ['a huge text', prose(1e8), {}, { epochs: 3 }],
    [
      'a costly softmax',
      prose(1e6, new Uint32Array(1000).fill(1000)),
      { objective: 'softmax' },
      { epochs: 10 },
    ],
    ['too many words', prose(5e6, longTail), {}, { minCount: 8 }],
    ['just enough words', prose(5e6, longTail.slice(1)), {}, { minCount: 5 }],
    ['as many words between spaces', prose(5e6, longTail), { tokens: 'whitespace' }, { minCount: 5 }],
    ['this computer', prose(1e6), {}, { threads: Math.min(availableParallelism(), 16) }],
  ];
  for (const [name, corpus, requested, expected] of cases) {
    it(`chooses for ${name}`, () => {
      const chosen = chooseSettings(requested, corpus);
      assert.deepEqual(chosen, { ...chosen, ...requested, ...expected });
    });
  }

  it('obeys every setting that is given, zeros too', () => {
    const given: Settings = {
      architecture: 'skipgram',
      objective: 'softmax',
      context: 'bag',
      dimensions: 7,
      window: 9,
      minCount: 1,
      epochs: 200,
      negatives: 2,
      sample: 0,
      learningRate: 0.5,
      seed: 0,
      threads: 40,
      include: ['a'],
      exclude: ['b'],
      field: ['body'],
      encoding: 'gbk',
      phrases: ['c d'],
      tokens: 'whitespace',
    };
    assert.deepEqual(chooseSettings(given, code(1e6)), given);
  });
});
