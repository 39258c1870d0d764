import { skipReasons } from '../files/skipped';
import type { Model } from '../model/model';
import { expand } from '../queries/abbreviations/expand';
import type { Answer } from '../queries/answer';
import { explore } from '../queries/explore';
import { hint } from '../queries/hint';
import { formatInfo, info, type ModelInfo } from '../queries/info';
import { complete } from '../queries/lookup/complete';
import { wordAt } from '../queries/lookup/word-at';
import { checkNames } from '../queries/names/check-names';
import { predict } from '../queries/predict/predict';
import { suggest, type TextPlace } from '../queries/predict/suggest';
import { MAX_QUERY_LENGTH } from '../queries/query-length';
import { analogy } from '../queries/similar/analogy';
import { compare } from '../queries/similar/compare';
import { QUERY_TOO_LONG } from '../queries/similar/meaning';
import { similar } from '../queries/similar/similar';
import { trainingNotes } from '../queries/training-notes';
import { searchPattern } from '../queries/uses/search-pattern';
import { findUses } from '../queries/uses/uses';

export { formatInfo, MAX_QUERY_LENGTH };

export interface RankingRequest {
  readonly query: string;
  readonly top: number;
}

export type Overview = ModelInfo & {
  readonly checksum?: string;
  readonly skipReasons: Readonly<Record<string, string>>;
};

/**
 * Every question that a model answers. An entry takes the model, one object of plain data and, if it is slow, a
 * signal. The protocol and the server derive a request from each: `similar` is served as `word2vec/similar`.
 */
export const queries = {
  similar: ranking(similar),
  analogy: ranking(analogy),
  predict: ranking(predict),
  expand: ranking(expand),
  compare: (model: Model, { a, b }: { a: string; b: string }) => compare(model, a, b),
  explore,
  complete: (model: Model, { typed }: { typed: string }) => complete(model, typed),
  wordAt,
  hint,
  suggest: (model: Model, place: TextPlace & { top: number }) => suggest(model, place, place.top),
  uses: (model: Model, { word, limit }: { word: string; limit: number }) => findUses(model, word, limit),
  searchPattern: (model: Model, { words }: { words: readonly string[] }) => searchPattern(model, words),
  names: (model: Model, { ignored }: { ignored: readonly string[] }, signal?: AbortSignal) =>
    checkNames(model, ignored, signal),
  info,
  trainingNotes,
  report: (model: Model) => formatInfo(info(model)),
  overview: (model: Model): Overview => ({ ...info(model), checksum: model.checksum, skipReasons }),
};

/** A query that ranks words for a typed text. */
function ranking(
  rank: (model: Model, query: string, top: number) => Answer,
): (model: Model, request: RankingRequest) => Answer {
  return (model, { query, top }) =>
    query.length > MAX_QUERY_LENGTH
      ? { query, results: [], reason: QUERY_TOO_LONG }
      : rank(model, query, top);
}
