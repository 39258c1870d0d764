import assert from 'node:assert/strict';
import { SENTENCE_BREAK, TOP_NODES } from '../../src/kernel/assembly/constants';
import { startKernelThread, TrainingMemory, type TrainingShape } from '../../src/kernel/training-memory';
import { huffmanTree } from '../../src/training/huffman';
import { positionSigns } from '../../src/training/position-signs';
import { keepProbability, noiseDistribution } from '../../src/training/sampling';
import { buildTables } from '../../src/training/train';
import { assertClose } from '../support/models';
import { seededRandom } from '../support/random';
import * as oracle from './oracle';

const counts = Uint32Array.of(90, 50, 31, 20, 12, 9, 7, 5, 5, 3, 2);
const NEGATIVES = 5;
const RATE = 0.001;
// Word 3 stands twice in the context.
const sentence = [3, 0, 6, 3, 9];
const centre = 6;
const context = [3, 0, 3, 9];

type Mode = Pick<TrainingShape, 'architecture' | 'objective' | 'context'>;

/** The real kernel, with random matrices v and u. */
function startKernel(mode: Mode, dimensions = 7, sample = 0, wordCounts = counts) {
  const shape = {
    ...mode,
    dimensions,
    vocabularySize: wordCounts.length,
    window: 2,
    negatives: NEGATIVES,
    threads: 1,
    hotInputRows: 0,
    hotOutputRows: 0,
  };
  const memory = new TrainingMemory(shape, buildTables(wordCounts, { ...shape, sample }));
  const setup = memory.threadSetup(0);
  const { kernel, tokens } = startKernelThread(setup, 1, 0);
  // The first step fills the noise pool, and prefetching rounds those rows. That is kept out of the measured step.
  kernel.trainWindow(0, 0, 1, 0);
  kernel.lossSum.value = 0;
  kernel.outcomeSum.value = 0;
  const random = seededRandom(dimensions + 2);
  const entry = () => Math.fround((4 * random() - 2) / dimensions ** 0.25);
  const [v, u] = [0, 1].map(() => Array.from(wordCounts, () => Array.from({ length: dimensions }, entry)));

  /** One step from v and u; returns how far it moved each number downhill, per unit of learning rate. */
  function step() {
    wordCounts.forEach((_, word) => {
      memory.row('inputMatrix', word).set(v[word]);
      memory.row('outputMatrix', word).set(u[word]);
    });
    tokens.set(sentence);
    kernel.trainWindow(2, 0, 4, RATE);
    const descent = (matrix: 'inputMatrix' | 'outputMatrix', before: oracle.Vectors) =>
      before.map((row, word) => row.map((value, at) => (value - memory.row(matrix, word)[at]) / RATE));
    return { v: descent('inputMatrix', v), u: descent('outputMatrix', u) };
  }

  /** The weight that the last step gave each word as noise. */
  function noiseWeights() {
    const { targetRows, positiveWeights, totalWeights, outputMatrix, rowStride } = setup.globals;
    const view = new DataView(setup.memory.buffer);
    const weights = Array.from(wordCounts, () => 0);
    for (let at = 0; at < 4 * kernel.targetCount.value; at += 4) {
      const word = (view.getUint32(targetRows + at, true) - outputMatrix) / rowStride;
      weights[word] += view.getFloat32(totalWeights + at, true) - view.getFloat32(positiveWeights + at, true);
    }
    return weights;
  }

  const outcomes = mode.architecture === 'cbow' ? 1 : context.length;
  const inputFactor = mode.architecture === 'cbow' ? kernel.contextStepFactor(context.length) : 1;
  const signs =
    mode.context === 'bag' ? undefined : [-2, -1, 1, 2].map((offset) => positionSigns(shape, offset));
  const lossUnder = (wordLoss: oracle.WordLoss) => () =>
    mode.architecture === 'cbow'
      ? oracle.cbow(v, u, centre, context, wordLoss, signs)
      : oracle.skipGram(v, u, centre, context, wordLoss);
  return { kernel, tokens, v, u, step, noiseWeights, outcomes, inputFactor, lossUnder };
}

function assertMatrixClose(
  actual: oracle.Vectors,
  expected: oracle.Vectors,
  factor: number,
  tolerance: number,
) {
  assert.ok(expected.flat().some((value) => Math.abs(value) > 10 * tolerance));
  for (const [word, row] of actual.entries()) {
    for (const [at, value] of row.entries()) {
      assertClose(value / factor, expected[word][at], tolerance, `[${word}][${at}]`);
    }
  }
}

for (const input of [
  { architecture: 'skipgram', context: 'bag' },
  { architecture: 'cbow', context: 'bag' },
  { architecture: 'cbow', context: 'positional' },
] as const) {
  describe(`the kernel's step for ${input.architecture}, ${input.context}`, () => {
    for (const objective of ['negative', 'hierarchical', 'softmax'] as const) {
      for (const dimensions of [1, 7, 102]) {
        it(`follows the gradient of the ${objective} loss at ${dimensions} dimensions`, () => {
          const run = startKernel({ ...input, objective }, dimensions);
          const moved = run.step();
          const loss = run.lossUnder(
            {
              negative: () =>
                oracle.negativeSampling(run.noiseWeights().map((weight) => weight / run.outcomes)),
              hierarchical: () => oracle.hierarchicalSoftmax(huffmanTree(counts)),
              softmax: () => oracle.exactSoftmax,
            }[objective](),
          );
          assertClose(run.kernel.lossSum.value, loss(), 1e-3 * loss(), 'the loss');
          assert.equal(run.kernel.outcomeSum.value, run.outcomes);
          assertMatrixClose(moved.u, oracle.numericGradient(run.u, loss), 1, 0.002);
          // A row that is listed twice has moved a little by its second turn.
          assertMatrixClose(moved.v, oracle.numericGradient(run.v, loss), run.inputFactor, 0.015);
        });
      }
    }

    it('follows the gradient of the hierarchical loss below the top nodes, step after step', () => {
      const manyCounts = new Uint32Array(8 * TOP_NODES).fill(5);
      const run = startKernel({ ...input, objective: 'hierarchical' }, 3, 0, manyCounts);
      const loss = run.lossUnder(oracle.hierarchicalSoftmax(huffmanTree(manyCounts)));
      const expected = oracle.numericGradient(run.u, loss);
      for (const moved of [run.step(), run.step()]) assertMatrixClose(moved.u, expected, 1, 0.002);
    });

    it('has the expected gradient of plain negative sampling', () => {
      const run = startKernel({ ...input, objective: 'negative' });
      const steps = 40_000;
      const mean = { v: run.v.map((row) => row.map(() => 0)), u: run.u.map((row) => row.map(() => 0)) };
      for (let done = 0; done < steps; done++) {
        const moved = run.step();
        for (const matrix of ['v', 'u'] as const) {
          mean[matrix] = mean[matrix].map((row, word) =>
            row.map((sum, at) => sum + moved[matrix][word][at] / steps),
          );
        }
      }
      const loss = run.lossUnder(
        oracle.negativeSampling([...noiseDistribution(counts)].map((p) => NEGATIVES * p)),
      );
      const tolerance = 0.02 * run.outcomes;
      assertMatrixClose(mean.u, oracle.numericGradient(run.u, loss), 1, tolerance);
      assertMatrixClose(mean.v, oracle.numericGradient(run.v, loss), run.inputFactor, 2 * tolerance);
    });
  });
}

describe("the kernel's pass over a chunk", () => {
  const mode = { architecture: 'skipgram', objective: 'softmax', context: 'bag' } as const;

  it('keeps a word with the probability that subsampling gives it', () => {
    const { kernel, tokens } = startKernel(mode, 7, 0.01);
    for (const word of [0, 3, 10]) {
      tokens.fill(word);
      const share = counts[word] / counts.reduce((a, b) => a + b);
      assertClose(kernel.subsample(tokens.length) / tokens.length, keepProbability(share, 0.01), 0.02);
    }
    assertClose(keepProbability(0.04, 0.01), (Math.sqrt(4) + 1) / 4, 1e-12);
  });

  it('shrinks the window evenly', () => {
    const { kernel, tokens } = startKernel(mode);
    tokens.fill(1);
    kernel.trainChunk(tokens.length, RATE);
    // A window of 2 reaches 1 or 2 words to each side.
    assertClose(kernel.outcomeSum.value / tokens.length, 3, 0.05);
  });

  it('never reaches across a sentence break', () => {
    const { kernel, tokens } = startKernel(mode);
    tokens.set([1, 2, SENTENCE_BREAK, 3, SENTENCE_BREAK, 4, 5]);
    kernel.trainChunk(7, RATE);
    assert.equal(kernel.outcomeSum.value, 4);
  });
});
