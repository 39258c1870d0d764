import { resolve } from 'node:path';
import { skipReasons } from '../../files/skipped';
import type { Model } from '../../model/model';
import { realPathOf } from '../../runtime/real-path';
import type { Steps } from '../../runtime/steps';
import { t } from '../../runtime/wording';
import { type Answer, type NoAnswer, noAnswer } from '../answer';
import { bestRemaining, indexedModel } from '../find/indexed-model';
import { savedFile, savedText } from '../find/saved-file';
import { MAX_QUERY_LENGTH } from '../query-length';
import { QUERY_TOO_LONG } from '../similar/meaning';
import { type RelatedFile, rankRelated } from './rank-related';

export interface RelatedRequest {
  /** The file's path. */
  readonly query: string;
  /** The editor's text. Without it, the file is read as saved. */
  readonly text?: string;
  readonly top: number;
}

/** The files that go with a file, which may be newer than the model. Those deleted since are left out. */
export function* related(given: Model, { query, text, top }: RelatedRequest): Steps<Answer<RelatedFile>> {
  const none = (why: NoAnswer): Answer<RelatedFile> => ({ query, results: [], ...why });
  if (query.length > MAX_QUERY_LENGTH) return none(QUERY_TOO_LONG);
  const model = indexedModel(given);
  if ('reason' in model) return none(model);
  const named = resolve(query);
  const read = text === undefined ? savedText(savedFile(named), model.report.settings.encoding) : { text };
  if (typeof read === 'string') return none(noAnswer('CANNOT_READ', `${query}: ${skipReasons[read]}.`));

  // Under another name, a file would be its own closest relative.
  const isKnown = model.files.some((file) => file.path === named);
  const path = isKnown || !savedFile(named) ? named : realPathOf(named);
  const results = yield* bestRemaining(
    top,
    (most) => rankRelated(model, path, read.text, most),
    (row) => savedFile(row.file) && row,
  );
  return results.length > 0
    ? { query, results }
    : none(noAnswer('NO_ANSWER', t('No other file shares enough words with this one.')));
}
