import { Role } from '../../corpus/roles';
import { ABSENT } from '../../corpus/word-table';
import type { Model } from '../../model/model';
import { languageOf } from '../../text/languages/languages';
import { likelyExpansion } from '../abbreviations/claim';
import { type Result, toResult } from '../answer';
import type { TextPosition } from '../context/text-position';
import { nameToReadAs, wordInUse } from '../context/word-in-use';
import { entryOf, isFunctionWord } from '../lookup/lookup';
import { readingOf } from '../lookup/reading';
import type { WordSpan } from '../lookup/word-at';
import { wordVectorOf } from '../similar/word-vector';
import { wordsThatTeach } from './teaching';

export interface Hint extends WordSpan {
  readonly results: readonly Result[];
  /** What the word stands for, if it is an abbreviation. */
  readonly expansion?: string;
}

/** A few good words teach more than a full line. */
export const HINT_LENGTH = 3;
/** In tokens: as far as the next name in `a.b` or `a, b`. */
const BESIDE = 2;

/** What hover shows. It comes unasked, so its list is empty for keywords, stop words and weak matches. */
export function hint(model: Model, position: TextPosition, top = HINT_LENGTH): Hint | undefined {
  const found = wordInUse(model, position);
  if (!found) return undefined;
  const { here, asWritten: _, ...span } = found;
  const language = languageOf(nameToReadAs(position));
  const isName = here?.use.isCode ?? language !== undefined;
  const isMinor = isName ? language?.keywords.includes(span.word) : readingOf(model).isStopWord(span.word);
  const word = wordVectorOf(model, span.word, here);
  const isKnownMinor =
    word.id !== ABSENT && (model.roleOf(word.id) === Role.Keyword || isFunctionWord(model, word.id));
  // A line of code says much about a new name, but a sentence little about a new word.
  const isNewProse = !isName && entryOf(model, span.word) === ABSENT;
  // `c` and `T` mean something else in each function.
  const isLetter = isName && /^[a-z]$/i.test(span.word);
  if (isMinor || isKnownMinor || isNewProse || isLetter) return { ...span, results: [] };
  const beside = here?.use.ids.slice(Math.max(0, here.use.at - BESIDE), here.use.at + BESIDE + 1) ?? [];
  const results = wordsThatTeach(
    model,
    { word: span.word, vector: word.vector, isName, path: position.fileName, beside },
    top,
  );
  const expansion = likelyExpansion(model, span.word, word.vector);
  return {
    ...span,
    results: results.map((scored) => toResult(model, scored)),
    ...(expansion && { expansion }),
  };
}
