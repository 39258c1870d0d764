import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import type { Answer } from './answer';
import { lookUp } from './lookup';
import { explainMissing } from './missing-word';
import { nearest, toResult } from './nearest';

/** The words that are used most like the query. */
export function similar(model: Model, query: string, top: number): Answer {
  const word = query.trim();
  if (word === '') return { query, results: [], reason: 'Type a word.' };
  const id = lookUp(model, word);
  if (id === ABSENT) return { query, results: [], ...explainMissing(model, word) };
  const found = nearest(
    model,
    model.rankingVector(id),
    top,
    (other) => other !== id && model.isAnswer(other),
  );
  return { query, results: found.map((scored) => toResult(model, scored)) };
}
