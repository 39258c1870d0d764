import { Role } from '../../corpus/roles';
import type { Model } from '../../model/model';
import { fold } from '../../text/spelling';
import { readingOf } from '../lookup/reading';
import { type Candidate, candidatesFor } from './expand';
import { formOf, usesOfForm } from './forms';
import { derivesFrom, skippedConsonants } from './letters';

/** A guess: longer words are seldom abbreviations. */
const MAX_LENGTH = 6;
/** A guess. On Django and Go's net, claims are about as often right from 0.6 to 0.8. */
const MIN_SCORE = 0.7;
/** Read off the claims on Django and Go's net: below it, whole words such as `none` and `bits` come in fast. */
const MIN_SIMILARITY = 0.25;
/** A long form that comments hardly use must have this share of the short form's uses. A guess. */
const MIN_USE_RATIO = 0.1;
/** A word of prose must be this much shorter than its long form. A guess. */
const MIN_SAVING_IN_PROSE = 4;

/** What a word stands for, when the evidence is good that it is an abbreviation, and of what. */
export function likelyExpansion(model: Model, word: string): string | undefined {
  const short = fold(word);
  if (short.length < 2 || short.length > MAX_LENGTH || readingOf(model).isStopWord(short)) return undefined;
  const [best] = candidatesFor(model, short);
  if (!best || best.score < MIN_SCORE || best.clues.similarity < MIN_SIMILARITY) return undefined;
  return isWordInItself(model, short, best) ? undefined : best.word;
}

/** Most short words abbreviate nothing, though a longer word with their letters is used like them. */
export function isWordInItself(model: Model, short: string, { word, count, clues }: Candidate): boolean {
  const long = fold(word);
  const form = formOf(model, short);
  const isProse = form !== undefined && model.roleOf(form.ids[0]) === Role.Word;
  const saving = long.length - short.length;
  // `parse` beside `parser`, and `path` beside `pathlib`.
  if (saving < 2 || derivesFrom(long, short)) return true;
  if (form && !clues.isProse && count < MIN_USE_RATIO * usesOfForm(model, form)) return true;
  const stem = short.replace(/(?<=...)s$/, '');
  if (long.startsWith(stem)) {
    const rest = long.slice(stem.length).replace(/(?<=...)s$/, '');
    const isCompound = rest.length > 2 && formOf(model, rest) !== undefined;
    return isCompound || (isProse && saving < MIN_SAVING_IN_PROSE);
  }
  // Whoever skips consonants has dropped the vowels first: `msg` for `message`, but not `body` for `boundary`.
  const keepsVowels = /.[aeiou]/.test(short);
  return keepsVowels && (isProse || skippedConsonants(stem, long) > 0);
}
