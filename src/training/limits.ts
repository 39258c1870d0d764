import { FLOAT_BYTES, MEMORY_BUDGET_BYTES } from '../kernel/memory-plan';
import { mostArrayBytes } from '../runtime/array-limit';
import { UserError } from '../runtime/errors';
import { counted, t } from '../runtime/wording';
import type { Settings } from './settings';

/** Tokens × epochs × words × dimensions, chosen to take a few minutes on one core. */
const MAX_SOFTMAX_WORK = 1e12;

/** A run has diverged when it ends this many times worse than it started. A guess, well clear of noise. */
const DIVERGED_LOSS_RATIO = 2;

/** The most epochs of the exact softmax that finish in reasonable time. */
export function affordableSoftmaxEpochs(tokens: number, words: number, dimensions: number): number {
  return Math.floor(MAX_SOFTMAX_WORK / (tokens * words * dimensions));
}

export function checkSoftmaxCost(
  { objective, epochs, dimensions }: Settings,
  tokens: number,
  words: number,
): void {
  if (objective !== 'softmax' || epochs <= affordableSoftmaxEpochs(tokens, words, dimensions)) return;
  throw new UserError(
    'TOO_LARGE',
    t(
      'The exact softmax scores all {0} at each of {1}, which would take too long over {2}. Use the negative or hierarchical objective, which approximate it, or a smaller text.',
      counted(words, 'word'),
      counted(tokens, 'token'),
      counted(epochs, 'epoch'),
    ),
  );
}

export function checkMemory(bytes: number, words: number, { dimensions }: Settings): void {
  // Such a matrix would train, in WebAssembly's memory, and then not open.
  if (words * dimensions * FLOAT_BYTES > mostArrayBytes()) {
    throw new UserError(
      'TOO_LARGE',
      t(
        '{0} of {1} dimensions take more than the 2 GiB that desktop VS Code can open. Raise the minimum count or lower the dimensions.',
        counted(words, 'word'),
        dimensions,
      ),
    );
  }
  if (bytes <= MEMORY_BUDGET_BYTES) return;
  throw new UserError(
    'TOO_LARGE',
    t(
      '{0} of {1} dimensions need {2} GiB, and training can use 4 GiB. Raise the minimum count or lower the dimensions.',
      counted(words, 'word'),
      dimensions,
      (bytes / 2 ** 30).toFixed(1),
    ),
  );
}

/** Vectors that were made for another text may start at a higher loss than random ones. */
export function checkLosses(
  losses: readonly number[],
  settings: Settings,
  words: number,
  startLoss = 0,
): void {
  if (losses.length === 0 || losses.some(Number.isNaN)) {
    throw new UserError(
      'TOO_LITTLE_TEXT',
      t(
        'Too little text to train on: an epoch found no two words side by side. Add text with several words a line, or lower the minimum count, or set sample to 0.',
      ),
    );
  }
  const untrainedLoss =
    settings.objective === 'negative' ? (1 + settings.negatives) * Math.LN2 : Math.log(words);
  if (losses[losses.length - 1] > DIVERGED_LOSS_RATIO * Math.max(untrainedLoss, startLoss))
    throw divergenceError(settings);
}

function divergenceError({ learningRate }: Settings): UserError {
  return new UserError(
    'DIVERGED',
    t(
      'Training diverged: the loss grew instead of falling, so the learning rate of {0} is too high for this text. Lower it or leave it out. Nothing was saved.',
      learningRate,
    ),
  );
}
