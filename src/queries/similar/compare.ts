import { ABSENT } from '../../corpus/word-table';
import type { Model } from '../../model/model';
import { cosine } from '../../vectors/vectors';
import type { Result } from '../answer';
import { readingOf } from '../lookup/reading';
import { likeliest } from '../predict/predict';
import { contextProbabilities, logPriors } from '../predict/probabilities';
import { type Meaning, meaningOf, type NoMeaning } from './meaning';

export interface Comparison {
  readonly a: string;
  readonly b: string;
  /** The cosine of the two ranking vectors. */
  readonly similarity: number;
  /** Words expected around both, which is why the two are close. Only two words of a trained model have any. */
  readonly sharedContexts: readonly Result[];
  readonly note?: string;
}

const SHARED_CONTEXTS = 10;

/** Each side may be a word, several words or arithmetic. */
export function compare(model: Model, a: string, b: string): Comparison | NoMeaning {
  const first = meaningOf(model, a);
  if ('reason' in first) return first;
  const second = meaningOf(model, b);
  if ('reason' in second) return second;
  const note = [first.note, second.note].filter(Boolean).join(' ');
  const similarity = cosine(first.vector, second.vector);
  return { a, b, similarity, sharedContexts: sharedContexts(model, first, second), ...(note && { note }) };
}

/** Each is scored by the lower of its two probabilities p, weighted by how far that is above chance: p · ln (p / P). */
function sharedContexts(model: Model, first: Meaning, second: Meaning): Result[] {
  const ids = [first, second].flatMap(({ operands: [{ id }, ...others] }) =>
    id === ABSENT || others.length > 0 ? [] : id,
  );
  if (model.kind === 'imported' || ids.length < 2) return [];
  const [aroundFirst, aroundSecond] = ids.map((id) => contextProbabilities(model, id));
  const scores = logPriors(model).map((logPrior, id) => {
    const probability = Math.min(aroundFirst[id], aroundSecond[id]);
    return probability * (Math.log(probability) - logPrior);
  });
  const isTelling = (id: number): boolean =>
    scores[id] > 0 && !ids.includes(id) && !readingOf(model).isStopWord(model.words.at(id));
  return likeliest(model, scores, SHARED_CONTEXTS, isTelling);
}
