// The input layer: what each architecture predicts, and from what. A window is the tokens from `first` to
// `last`, with the centre among them.

import { get } from './arrays';
import { Architecture } from './constants';
import { addContext, clearContext, moveContext, sumContext } from './context';
import { addOutcome, beginPrediction, learnPrediction } from './objectives';
import { architecture, hidden, hiddenChange, inputRow, tokens } from './regions';
import { copy } from './vectors';

export function trainWindow(centre: u32, first: u32, last: u32, rate: f32): void {
  beginPrediction();
  if (architecture === Architecture.SkipGram) skipGram(centre, first, last, rate);
  else cbow(centre, first, last, rate);
}

/**
 * Each of CBOW's n context vectors gets 1/n of the gradient of their mean, which leaves them learning n times
 * slower than the output rows. Like the original C tool and gensim, training multiplies their step by n.
 */
export function contextStepFactor(contextSize: u32): f32 {
  return f32(contextSize);
}

/** h = v of the centre; it predicts each context word. */
function skipGram(centre: u32, first: u32, last: u32, rate: f32): void {
  const centreRow = inputRow(get<u32>(tokens, centre));
  copy(hidden, centreRow);
  for (let at = first; at <= last; at++) {
    if (at !== centre) addOutcome(get<u32>(tokens, at));
  }
  learnPrediction(last - first, centreRow, rate);
}

/** h = the mean of v over the context; it predicts the centre. */
function cbow(centre: u32, first: u32, last: u32, rate: f32): void {
  clearContext();
  for (let at = first; at <= last; at++) {
    if (at !== centre) addContext(get<u32>(tokens, at), at - centre);
  }
  const share = f32(1) / f32(last - first);
  sumContext(share);
  addOutcome(get<u32>(tokens, centre));
  learnPrediction(1, hiddenChange, rate);
  moveContext(share * contextStepFactor(last - first));
}
