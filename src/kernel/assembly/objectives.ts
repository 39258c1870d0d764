// The output layer: how each objective turns "predict these words from the hidden vector" into targets.

import { get, increase } from './arrays';
import { Objective } from './constants';
import { logisticLoss, softmaxLoss } from './losses';
import { addNoiseTargets } from './negative-sampling';
import { objective, outputRow, pathStarts, pathSteps, positiveWeights, vocabularySize } from './regions';
import { descend, scoreTargets } from './step';
import { addTarget, clearTargets, mergeTarget, padTargets } from './targets';

/** The loss, and the number of words predicted, since the host last reset them. */
export let lossSum: f64 = 0;
export let outcomeSum: u32 = 0;

export function beginPrediction(): void {
  clearTargets();
  if (objective === Objective.Softmax) {
    for (let word: u32 = 0; word < vocabularySize; word++) addTarget(outputRow(word), 0, 1);
  }
}

/** Names a word that the hidden vector should predict. */
export function addOutcome(word: u32): void {
  if (objective === Objective.Negative) addTarget(outputRow(word), 1, 1);
  else if (objective === Objective.Hierarchical) addTreePath(word);
  else increase(positiveWeights, word, 1);
}

/** Moves the output rows, and adds the hidden vector's step to the vector `change`. */
export function learnPrediction(outcomes: u32, change: usize, rate: f32): void {
  if (objective === Objective.Negative) addNoiseTargets(outcomes);
  else padTargets();
  scoreTargets();
  lossSum += objective === Objective.Softmax ? softmaxLoss(outcomes, rate) : logisticLoss(rate);
  outcomeSum += outcomes;
  descend(change);
}

/** P(word) is the product, over the nodes on its path, of σ(s) for branch 1 and σ(−s) for branch 0. */
function addTreePath(word: u32): void {
  for (let at = get<u32>(pathStarts, word), end = get<u32>(pathStarts, word + 1); at < end; at++) {
    const step = get<u32>(pathSteps, at);
    mergeTarget(step >> 1, f32(step & 1));
  }
}
