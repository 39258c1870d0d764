import { keywordsOf } from '../text/languages/languages';
import { isSymbol } from '../text/spelling';
import type { Stream } from './streams';
import { addCounts } from './vocabulary';
import { ABSENT, type WordTable } from './word-table';

/** What an entry mostly is. These numbers are stored in models. */
export enum Role {
  Word = 0,
  Name = 1,
  /** Keywords and symbols are context for their neighbours, but never an answer. */
  Keyword = 2,
  Symbol = 3,
  /** Common within names, but too rare on its own to be an answer. */
  Part = 4,
}

export function canBeAnswer(role: Role): boolean {
  return role === Role.Word || role === Role.Name;
}

/** The tokenizer's symbols are single characters, so this spares making a string of every longer word. */
const MAX_SYMBOL_BYTES = 3;

/** Symbols and keywords stand in nearly every passage, and nobody searches for them. */
export function isIndexed(role: Role): boolean {
  return role !== Role.Keyword && role !== Role.Symbol;
}

/** The role of each word, by where most of its `uses` are: `delete` is a keyword in some languages only. */
export function findRoles(streams: readonly Stream[], words: WordTable, uses: Uint32Array): Uint8Array {
  const usesInCode = new Uint32Array(words.size);
  const usesAsKeyword = new Map<number, number>();
  for (const language of new Set(streams.flatMap((stream) => stream.language ?? []))) {
    const keywords = [...new Set(keywordsOf(language))]
      .map((keyword) => words.idOf(keyword))
      .filter((id) => id !== ABSENT);
    const usesBefore = keywords.map((id) => usesInCode[id]);
    for (const stream of streams) if (stream.language === language) addCounts(stream.ids, usesInCode);
    keywords.forEach((id, at) => {
      usesAsKeyword.set(id, (usesAsKeyword.get(id) ?? 0) + usesInCode[id] - usesBefore[at]);
    });
  }
  const roles = new Uint8Array(words.size);
  for (let id = 0; id < words.size; id++) {
    if (usesInCode[id] === 0) continue;
    if (words.byteLengthAt(id) <= MAX_SYMBOL_BYTES && isSymbol(words.at(id))) roles[id] = Role.Symbol;
    else if (2 * (usesAsKeyword.get(id) ?? 0) > uses[id]) roles[id] = Role.Keyword;
    else if (2 * usesInCode[id] >= uses[id]) roles[id] = Role.Name;
  }
  return roles;
}
