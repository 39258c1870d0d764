import type { Model } from '../model/model';
import type { Scored } from '../vectors/top-scores';

export interface Result {
  readonly word: string;
  readonly score: number;
  /** Uses in the corpus; 0 for imported vectors, which carry no counts. */
  readonly count: number;
}

export interface Answer {
  readonly query: string;
  readonly results: readonly Result[];
  /** Why there are no results, and what to try. */
  readonly reason?: string;
  /** A word of the query was never seen, and was answered all the same. */
  readonly isUnseen?: true;
  /** Files have changed since training, so training again may give the answer that is missing. */
  readonly isModelOlder?: true;
  /** Known words spelt almost like the one that is missing. */
  readonly suggestions?: readonly string[];
  /** How the query was read, when that is not plain: answered through its parts, or on thin evidence. */
  readonly note?: string;
}

export function toResult(model: Model, { id, score }: Scored): Result {
  return { word: model.words.at(id), score, count: model.usesOf(id) };
}
