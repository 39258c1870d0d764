import { Role } from '../../corpus/roles';
import { ABSENT } from '../../corpus/word-table';
import type { Model } from '../../model/model';
import { t } from '../../runtime/wording';
import { fold } from '../../text/spelling';
import type { Scored } from '../../vectors/top-scores';
import { addScaled, normalise } from '../../vectors/vectors';
import type { Answer } from '../answer';
import { exactEntryOf } from '../lookup/entries';
import { lookUp, wordsInText } from '../lookup/lookup';
import { explainMissing } from '../lookup/missing-word';
import { readingOf } from '../lookup/reading';
import { MAX_QUERY_LENGTH } from '../query-length';
import { relativesOf } from './name-parts';
import { parseTerms } from './terms';

/** One operand of a query: a known word, or the known names that stand in for an unknown one. */
export interface Operand {
  readonly text: string;
  readonly sign: 1 | -1;
  readonly words: readonly Scored[];
  /** The parts that it was answered through, if it has no vector of its own. */
  readonly parts?: readonly string[];
}

/** A query as a point among the ranking vectors. */
export interface Meaning {
  readonly operands: readonly Operand[];
  /** The signed sum of the operands' unit vectors. */
  readonly vector: Float32Array;
  readonly note?: string;
}

export type NoMeaning = Pick<Answer, 'suggestions'> & { readonly reason: string };

export const QUERY_TOO_LONG: string = t('A query can have {0} characters at most.', MAX_QUERY_LENGTH);

/** With fewer uses than this in the training text, a word's neighbours are largely chance. */
const MIN_RELIABLE_COUNT = 10;

/** Reads a word, several words, or arithmetic such as `king - man + woman`. */
export function meaningOf(model: Model, query: string): Meaning | NoMeaning {
  if (query.length > MAX_QUERY_LENGTH) return { reason: QUERY_TOO_LONG };
  const isWord = (text: string): boolean => lookUp(model, text) !== ABSENT;
  const operands: Operand[] = [];
  const notes: string[] = [];
  for (const { text, sign } of parseTerms(isWord(query) ? query : query.trim(), isWord)) {
    const found = operandsOf(model, text, sign);
    if (typeof found === 'string') return explainMissing(model, found);
    operands.push(...found);
    notes.push(
      ...readingNote(model, text, found),
      ...found.flatMap((operand) => operandNote(model, operand)),
    );
  }
  if (operands.length === 0)
    return { reason: t('Type a word, several words, or arithmetic such as king - man + woman.') };
  const vector = new Float32Array(model.width);
  for (const operand of operands) addScaled(vector, unitVectorOf(model, operand), operand.sign);
  if (vector.every((value) => value === 0))
    return { reason: t('"{0}" is the zero vector, which has no neighbours.', query) };
  return { operands, vector, note: notes.join(' ') || undefined };
}

function unitVectorOf(model: Model, { words }: Operand): Float32Array {
  const vector = new Float32Array(model.width);
  for (const { id, score } of words) addScaled(vector, normalise(model.rankingVector(id)), score);
  return normalise(vector);
}

/** The operands that a term stands for, or the first of its words that is missing. */
function operandsOf(model: Model, term: string, sign: 1 | -1): Operand[] | string {
  const known = (text: string): Operand | undefined => {
    const id = lookUp(model, text);
    return id === ABSENT ? undefined : { text: model.words.at(id), sign, words: [{ id, score: 1 }] };
  };
  const throughParts = (text: string, needsFullMatch: boolean): Operand | undefined => {
    const relatives = relativesOf(model, text);
    if (!relatives || (needsFullMatch && !relatives.hasFullMatch)) return undefined;
    return { text, sign, words: relatives.names, parts: relatives.parts };
  };

  const whole = known(term) ?? (term.includes(' ') ? throughParts(term, true) : undefined);
  if (whole) return [whole];
  const operands: Operand[] = [];
  for (const word of wordsOfTerm(model, term)) {
    const operand = known(word) ?? throughParts(word, false);
    if (!operand) return word;
    operands.push(operand);
  }
  return operands;
}

function wordsOfTerm(model: Model, term: string): string[] {
  const asTyped = term.split(' ');
  const { formatOf, isFiltered, isStopWord } = readingOf(model);
  // A word that tokenising leaves whole keeps its letter case, so that a name of the code can win.
  const words = wordsInText(model, term, formatOf('prose')).map(({ text, start, end }) =>
    text.includes(' ') ? text : term.slice(start, end),
  );
  // A function word that was not set apart belongs to its term: 上采样 is not 采样.
  const topical = words.filter((word) => !(isFiltered && isStopWord(word) && asTyped.includes(word)));
  return [topical, words].find((some) => some.length > 0) ?? asTyped;
}

export function hasThinEvidence(model: Model, id: number): boolean {
  if (model.kind === 'imported') return false;
  const { lexicon } = model;
  const uses = lexicon.roles[id] === Role.Part ? lexicon.trainingCounts[id] : model.distinctUsesOf(id);
  return uses < MIN_RELIABLE_COUNT;
}

/** Says so wherever the answer is about anything but the term as it was typed, letter case aside. */
function readingNote(model: Model, term: string, operands: readonly Operand[]): string[] {
  const words = operands.map(({ text }) => text);
  const isRecased = words[0] === fold(term) && exactEntryOf(model, term) === ABSENT;
  if (words.length === 1 && (words[0] === term || isRecased)) return [];
  return [t('"{0}" is read as {1}.', term, words.join(' + '))];
}

function operandNote(model: Model, { text, parts, words }: Operand): string[] {
  if (parts)
    return [t('"{0}" has no vector, so it is answered through its parts: {1}.', text, parts.join(', '))];
  if (!hasThinEvidence(model, words[0].id)) return [];
  return [t('"{0}" is used in few distinct places, so the evidence is thin.', text)];
}
