import { type Clues, weigh } from '../../src/queries/abbreviations/expand';
import { softmax } from '../../src/queries/predict/probabilities';

/** The candidates for one short form, and which of them is its long form. */
export interface Choice {
  readonly candidates: readonly Clues[];
  readonly right: number;
}

/** Small enough for the climb not to overshoot on `logUses`, the clue that varies most. */
const STEP_SIZE = 0.4;
/** A wide Gaussian prior, which keeps a weight finite when its clue is never wrong. */
const PRIOR_VARIANCE = 100;
const FLAT_SLOPE = 1e-4;
const MAX_STEPS = 20_000;

/** The weights under which the right candidates are likeliest. The likelihood is concave, so climbing finds them. */
export function fitWeights(choices: readonly Choice[]): Clues {
  if (choices.length === 0) throw new Error('No pair of the list is used in the repositories.');
  const weights = { ...choices[0].candidates[0] };
  const names = Object.keys(weights) as (keyof Clues)[];
  for (const name of names) weights[name] = 0;
  for (let step = 0; step < MAX_STEPS; step++) {
    const slopes = names.map((name) => -weights[name] / PRIOR_VARIANCE);
    for (const { candidates, right } of choices) {
      const scores = softmax(Float64Array.from(candidates, (clues) => weigh(clues, weights)));
      names.forEach((name, at) => {
        const expected = candidates.reduce((sum, clues, index) => sum + scores[index] * clues[name], 0);
        slopes[at] += candidates[right][name] - expected;
      });
    }
    if (Math.hypot(...slopes) / choices.length < FLAT_SLOPE) return weights;
    names.forEach((name, at) => {
      weights[name] += (STEP_SIZE * slopes[at]) / choices.length;
    });
  }
  throw new Error('The weights did not settle.');
}
