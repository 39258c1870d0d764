import type { Model } from '../model/model';
import { likelyExpansion } from '../queries/abbreviations/claim';
import { exactIdOf } from '../queries/lookup/entries';
import { readingOf } from '../queries/lookup/reading';
import { inTurns } from '../runtime/in-turns';

/** Builds what the first hover needs, a piece a turn, so that it need not hold the thread for all of them. */
export function warmUp(model: Model): Promise<void> {
  const pieces = [() => exactIdOf(model, ''), () => readingOf(model), () => likelyExpansion(model, 'ctx')];
  return inTurns(pieces.length, (piece) => void pieces[piece](), 1);
}
