import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { languageOf } from '../text/languages/languages';
import { fold } from '../text/spelling';
import { isStopWord } from '../text/stop-words';
import { likelyExpansion } from './abbreviations/claim';
import type { Result } from './answer';
import { lookUp } from './lookup/lookup';
import { type LinePosition, type WordSpan, wordAt } from './lookup/word-at';
import { hasThinEvidence } from './similar/meaning';
import { similar, WEAK_SCORE } from './similar/similar';

export interface Hint extends WordSpan {
  readonly results: readonly Result[];
  /** What the word stands for, if it is an abbreviation. */
  readonly expansion?: string;
}

const HINT_LENGTH = 5;

/** What hover shows. It comes unasked, so it keeps silent on keywords, stop words, thin evidence and weak matches. */
export function hint(model: Model, position: LinePosition): Hint | undefined {
  const span = wordAt(model, position);
  if (!span || isStopWord(fold(span.word)) || languageOf(position.fileName)?.keywords.includes(span.word)) {
    return undefined;
  }
  const id = lookUp(model, span.word);
  if (id === ABSENT || !model.isAnswer(id) || hasThinEvidence(model, id)) return undefined;
  const results = similar(model, span.word, HINT_LENGTH).results.filter(
    ({ word, score }) => score >= WEAK_SCORE && !isStopWord(word),
  );
  return results.length > 0 ? { ...span, results, expansion: likelyExpansion(model, span.word) } : undefined;
}
