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

/** Goes on to what only some queries need, which they would otherwise build themselves. */
export async function warmUp(model: Model): Promise<void> {
  await prepare(model);
  if (model.kind === 'trained') await inTurns(buildTheRest(model));
}

const basicsOf = perModelInSteps(function* (model: Model): Steps {
  yield void exactIdOf(model, '');
  yield void readingOf(model);
  likelyExpansion(model, 'ctx');
});

function* buildTheRest(model: TrainedModel): Steps {
  yield* prepareToPredict(model);
  if ('reason' in indexedModel(model)) return;
  yield* usesOfTerms(model);
  yield* rankPassages(model, 'warm up', 1);
}
