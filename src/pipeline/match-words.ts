import { Role } from '../corpus/roles';
import { ABSENT, type WordTable } from '../corpus/word-table';
import type { Model } from '../model/model';
import { fold } from '../text/spelling';
import type { TrainingInput } from './prepare';

/**
 * For each word of the text, its id in the model, or `ABSENT`. A word takes the row that is spelt just so, or else the
 * first that differs only in letter case or in `_` for a space. Files list their commonest words first.
 */
export function matchWords({ words, lexicon, settings }: TrainingInput, model: Model): Int32Array {
  const spellings = Array.from({ length: words.size }, (_, id) => words.at(id));
  // Our `paris` stands for every case of the word. In a cased file, `paris` is a rare slip for `Paris`.
  const hasLostCase = (id: number): boolean =>
    settings.tokens === 'auto' && lexicon.roles[id] === Role.Word && model.report?.settings.tokens !== 'auto';
  const exact = spellings.map((word, id) => (hasLostCase(id) ? ABSENT : model.words.idOf(word)));
  const loose = firstIds(
    model.words,
    new Set(spellings.filter((_, id) => exact[id] === ABSENT).map(looseKey)),
  );
  return Int32Array.from(exact, (match, id) =>
    match === ABSENT ? (loose.get(looseKey(spellings[id])) ?? ABSENT) : match,
  );
}

function firstIds(words: WordTable, keys: ReadonlySet<string>): Map<string, number> {
  const ids = new Map<string, number>();
  for (let id = 0; id < words.size && ids.size < keys.size; id++) {
    const key = looseKey(words.at(id));
    if (keys.has(key) && !ids.has(key)) ids.set(key, id);
  }
  return ids;
}

function looseKey(word: string): string {
  return fold(word).replaceAll(' ', '_');
}
