import type { Model } from '../../model/model';
import { t } from '../../runtime/wording';
import { type Answer, toResult } from '../answer';
import { exactIdOf } from '../lookup/entries';
import { meaningOf } from './meaning';
import { neighboursOf, otherThanFormsOf, standingOf } from './neighbours';

/** Below this cosine, neighbours are often chance. */
export const WEAK_SCORE = 0.5;

/** The words used most like a word, several words, or arithmetic. The query's own words and their forms are left out. */
export function similar(model: Model, query: string, top: number): Answer {
  const meaning = meaningOf(model, query);
  if ('reason' in meaning) return { query, results: [], ...meaning };
  const { operands, vector } = meaning;
  const asked = new Set(
    operands.flatMap(({ words, parts }) => parts?.map((part) => exactIdOf(model, part)) ?? words[0].id),
  );
  const standing = standingOf(
    model,
    operands.flatMap(({ words }) => words.map(({ id }) => id)),
  );
  // Arithmetic may well ask for an inflection: `cats - cat + dog`.
  const isArithmetic = operands.some(({ sign }) => sign < 0);
  const isOther = otherThanFormsOf(model, isArithmetic ? [] : operands.map(({ text }) => text));
  const found = neighboursOf(model, vector, standing, top, (id) => !asked.has(id) && isOther(id));
  if (found.length === 0) return { query, results: [], reason: t('The model has no other words.') };
  const isWeak = found[0].score < WEAK_SCORE;
  const note = meaning.note ?? (isWeak ? t('Even the nearest words are only loosely related.') : undefined);
  return { query, results: found.map((scored) => toResult(model, scored)), ...(note && { note }) };
}
