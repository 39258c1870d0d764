import { Role } from '../../corpus/roles';
import type { Model } from '../../model/model';
import { fold } from '../../text/spelling';
import { cosine } from '../../vectors/vectors';
import type { Answer, Result } from '../answer';
import { softmax } from '../predict/probabilities';
import { formOf, formsAbbreviatedAs, isCompound, usesOfForm } from './forms';
import { looksInflected, skippedConsonants } from './letters';

export interface Candidate extends Result {
  readonly clues: Clues;
}

/** A log-linear model, fitted on Django and Go's net by bench/abbreviations/main.ts. Run it when a clue changes. */
const WEIGHTS = {
  similarity: 5.96,
  logUses: 0.9,
  logLength: 2.33,
  logSkippedConsonants: -3.58,
  isProse: 1.19,
  hasOtherEnding: -3.16,
  isCompound: -1.76,
};

export type Clues = Record<keyof typeof WEIGHTS, number>;
const CLUE_NAMES = Object.keys(WEIGHTS) as (keyof Clues)[];

/** The words that an abbreviation may stand for. The scores of all its candidates sum to 1. */
export function expand(model: Model, query: string, top: number): Answer {
  const short = fold(query.trim());
  const results = candidatesFor(model, short)
    .slice(0, top)
    .map(({ word, score, count }) => ({ word, score, count }));
  if (results.length === 0) {
    const reason = `No longer word has the letters of "${short}" in order. Try an abbreviation such as ctx.`;
    return { query, results, reason };
  }
  if (formOf(model, short)) return { query, results };
  return { query, results, note: `"${short}" has no vector, so this ranks by spelling and frequency alone.` };
}

/** For a folded short form, best first. */
export function candidatesFor(model: Model, short: string): Candidate[] {
  const forms = formsAbbreviatedAs(model, short);
  if (forms.length === 0) return [];
  // `args` stands for `arguments`, but `arg` does not.
  const isPlural = /^.{2,}[^s]s$/.test(short) && formOf(model, short.slice(0, -1)) !== undefined;
  const shortVectors = (formOf(model, short)?.ids ?? []).map((id) => model.rankingVector(id));
  const clues = forms.map((form): Clues => {
    const vectors = form.ids.map((id) => model.rankingVector(id));
    const cosines = shortVectors.flatMap((a) => vectors.map((b) => cosine(a, b)));
    return {
      similarity: cosines.length > 0 ? Math.max(...cosines) : 0,
      // Imported vectors have no counts, but come most frequent first, so Zipf's law stands in.
      logUses: model.kind === 'trained' ? Math.log1p(usesOfForm(model, form)) : -Math.log1p(form.ids[0]),
      logLength: Math.log(form.initials ? form.folded.length / form.initials.length : form.folded.length),
      logSkippedConsonants: form.initials ? 0 : Math.log1p(skippedConsonants(short, form.folded)),
      isProse: Number(form.ids.some((id) => model.roleOf(id) === Role.Word)),
      hasOtherEnding: Number(isPlural ? !form.folded.endsWith('s') : looksInflected(form.folded)),
      isCompound: Number(isCompound(model, form.folded)),
    };
  });
  const scores = softmax(Float64Array.from(clues, (own) => weigh(own, WEIGHTS)));
  return forms
    .map((form, at) => ({
      word: form.word,
      score: scores[at],
      count: usesOfForm(model, form),
      clues: clues[at],
    }))
    .sort((a, b) => b.score - a.score);
}

export function weigh(clues: Clues, weights: Clues): number {
  return CLUE_NAMES.reduce((sum, name) => sum + weights[name] * clues[name], 0);
}
