// What the queries that list files have in common.

import { PassageIndex } from '../../corpus/passage-index';
import { MODEL_TOO_OLD, type Model, type TrainedModel } from '../../model/model';
import type { Steps } from '../../runtime/steps';
import { t } from '../../runtime/wording';
import { type Answer, type NoAnswer, noAnswer } from '../answer';
import { readingOf } from '../lookup/reading';

/** The model if it knows where its words stand, or else why it does not. */
export function indexedModel(model: Model): TrainedModel | NoAnswer {
  if (model.kind === 'imported')
    return noAnswer(
      'UNSUPPORTED',
      t('Imported vectors know nothing of the files. Train on the workspace to search it.'),
    );
  if (!readingOf(model).isFiltered)
    return noAnswer(
      'UNSUPPORTED',
      t('A model of whitespace tokens keeps no passages. Train again with tokens set to auto.'),
    );
  return model.lexicon.places instanceof PassageIndex ? model : noAnswer('UNSUPPORTED', MODEL_TOO_OLD);
}

/** The best rows that the files still bear out. `check` sees each file once, and only until there are enough. */
export function* bestRemaining<Ranked, Row>(
  top: number,
  rank: (most: number) => Steps<readonly Ranked[]>,
  check: (ranked: Ranked) => Row | undefined,
): Steps<Row[]> {
  const rows: Row[] = [];
  for (let most = top, seen = 0; rows.length < top; most *= 4) {
    const ranking = yield* rank(most);
    for (; seen < ranking.length && rows.length < top; seen++) {
      yield;
      const row = check(ranking[seen]);
      if (row) rows.push(row);
    }
    if (ranking.length < most) break;
  }
  return rows;
}

/** Says that the list may lack what was written since training. */
export function markedOlder<Found extends Answer<unknown>>(list: Found): Found {
  const note = t('The model is older than the files. Train again to include what is new.');
  return { ...list, note, isModelOlder: true };
}
