import { readFileSync } from 'node:fs';
import { builtFile } from '../runtime/built-files';
import { type Familiarity, WordList } from './word-list';

export const ENGLISH_FILE = 'english.br';

let english: WordList | undefined;

/** How well known a folded word is in English, or `undefined` if it is no word of it. */
export function familiarityOf(word: string): Familiarity | undefined {
  english ??= new WordList(readFileSync(builtFile(ENGLISH_FILE)));
  return english.familiarityOf(word);
}

export function isEnglish(word: string): boolean {
  return familiarityOf(word) !== undefined;
}
