import { proseSpelling } from '../corpus/read-files';
import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { PhraseMatcher } from '../text/phrases';
import { fold } from '../text/spelling';
import { type Format, type Token, tokensOf } from '../text/tokenize';
import { exactEntryOf } from './lookup';
import { perModel } from './per-model';

const phrasesOf = perModel((model) => new PhraseMatcher(model.training?.phrases ?? []));

/** A text's tokens as training would have made them: prose is folded, and its phrases are joined. */
export function wordsInText(model: Model, text: string, format: Format): Token[] {
  if (model.isVerbatim) return tokensOf(text, format);
  // For a name that folding leaves as it is, the answer changes nothing.
  const isKnown = (name: string): boolean => name === fold(name) || exactEntryOf(model, name) !== ABSENT;
  const tokens = tokensOf(text, format).map((token) =>
    token.isCode ? token : { ...token, text: proseSpelling(token.text, isKnown) },
  );
  const words: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at];
    const wordAfter = (distance: number): string | undefined =>
      tokens[at + distance]?.isJoinable ? tokens[at + distance].text : undefined;
    const match = token.isCode ? undefined : phrasesOf(model).longestFrom(token.text, wordAfter);
    at += match?.length ?? 1;
    words.push(match ? { ...token, text: match.phrase, end: tokens[at - 1].end } : token);
  }
  return words;
}
