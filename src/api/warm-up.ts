import type { Model, TrainedModel } from '../model/model';
import { perModelInSteps } from '../model/per-model';
import { likelyExpansion } from '../queries/abbreviations/claim';
import { indexedModel } from '../queries/find/indexed-model';
import { usesOfTerms } from '../queries/find/line-fit';
import { rankPassages } from '../queries/find/rank-passages';
import { exactIdOf } from '../queries/lookup/entries';
import { readingOf } from '../queries/lookup/reading';
import { prepareToPredict } from '../queries/predict/probabilities';
import { inTurns, type Steps } from '../runtime/steps';

/** Builds what nearly every query needs, with pauses, so that the first need not hold the thread for all of it. */
export function prepare(model: Model): Promise<void> {
  return inTurns(basicsOf(model));
}

/** Builds what only some queries need, and would otherwise build themselves. After an abort, the next call goes on. */
export async function prepareTheRest(model: Model, signal: AbortSignal): Promise<void> {
  if (model.kind === 'trained') await inTurns(theRestOf(model), signal);
}

const basicsOf = perModelInSteps(function* (model: Model): Steps {
  yield void exactIdOf(model, '');
  yield void readingOf(model);
  likelyExpansion(model, 'ctx');
});

const theRestOf = perModelInSteps(function* (model: TrainedModel): Steps {
  yield* prepareToPredict(model);
  if ('reason' in indexedModel(model)) return;
  yield* usesOfTerms(model);
  yield* rankPassages(model, 'warm up', 1);
});
