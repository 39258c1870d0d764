import { isIndexed } from '../../corpus/roles';
import { ABSENT } from '../../corpus/word-table';
import type { TrainedModel } from '../../model/model';
import { languageOf } from '../../text/languages/languages';
import { isUnspacedAt } from '../../text/phrases';
import { fold } from '../../text/spelling';
import { exactEntryOf } from '../lookup/entries';
import { entryOf, wordsInText } from '../lookup/lookup';

/** Bounds what a very common word costs. A guess: several times the lines that any list shows at once. */
const MAX_FILES = 50;

/** The files to read for a word or a longer term, as indexes into the model's, the likeliest first. */
export function likelyFiles(model: TrainedModel, term: string): number[] {
  const own = known([exactEntryOf(model, term), entryOf(model, term)]);
  const words = own.length > 0 ? [own] : entriesOfWords(model, term);
  // The index cannot tell where a keyword is not.
  const indexed = words.filter((entries) => entries.every((entry) => isIndexed(model.roleOf(entry))));
  const files =
    own.length > 0
      ? own.flatMap((entry) => model.filesOf(entry, MAX_FILES))
      : model.lexicon.places.filesOfTerm(indexed.length > 0 ? indexed : words, MAX_FILES);
  const isOnlyKeywords = files.length === 0 && words.length > 0 && indexed.length === 0;
  return isOnlyKeywords ? someCodeFiles(model) : [...new Set(files)];
}

/** For each known word of the term, what training may have made of it: a name, folded prose, or part of a phrase. */
function entriesOfWords(model: TrainedModel, term: string): number[][] {
  return wordsInText(model, term, 'prose')
    .map(({ text, start, end }) => {
      const folded = fold(text);
      const isInPhrase = (phrase: string): boolean =>
        phrase.includes(folded) && (isUnspacedAt(folded, 0) || ` ${phrase} `.includes(` ${folded} `));
      const spellings = [term.slice(start, end), folded, ...model.phrases.filter(isInPhrase)];
      return known(spellings.map((spelling) => exactEntryOf(model, spelling)));
    })
    .filter((entries) => entries.length > 0);
}

function known(entries: readonly number[]): number[] {
  return [...new Set(entries)].filter((entry) => entry !== ABSENT);
}

function someCodeFiles({ files }: TrainedModel): number[] {
  const found: number[] = [];
  for (let at = 0; at < files.length && found.length < MAX_FILES; at++)
    if (!files[at].isSkipped && languageOf(files[at].path)) found.push(at);
  return found;
}
