import { ABSENT, type WordTable } from '../../corpus/word-table';
import type { TrainedModel } from '../../model/model';
import { inTurns } from '../../runtime/in-turns';
import { partsOf } from '../../text/spelling';
import { derivesFrom, looksInflected } from '../abbreviations/letters';
import { exactEntryOf, exactIdOf, spellingOf } from '../lookup/entries';
import { searchedEntries } from '../lookup/searched-words';
import { type Edit, editBetween, OneEditIndex } from './one-edit';
import { telltaleSlipsOf } from './slips';
import { isMuchRarer, isName, isRare, type Suspect } from './suspects';

/** For a slip that seldom makes another real word, for any other slip, and for a slip in prose. Guesses that `bench names` checks. */
const MIN_FIT = { telltale: 0.5, other: 0.75, prose: 0.7 };
/** Among shorter words, one edit too often makes another. Both lengths are guesses. */
const MIN_LENGTH = 7;
const MIN_LETTERS = 5;
/** A part that is spelt so in more names than this is meant. A guess. */
const MAX_NAMES_WITH_SLIP = 2;
/** About one word in 30 has a slip that matches a hash by chance, and costs a file to read. A guess at enough. */
const MAX_WORDS_WITH_SLIPS = 20_000;
/** Each has some 30 slips to look up. */
const WORDS_PER_TURN = 50;

/** Rare words one edit from a common one, where the edit does not look deliberate. */
export async function typoSuspects(
  model: TrainedModel,
  commons: readonly number[],
  signal?: AbortSignal,
): Promise<Suspect[]> {
  const index = await OneEditIndex.of(model.words, commons, signal);
  const namesWithPart = await partCountsOf(model, signal);
  const isMeant = (part: string): boolean =>
    (namesWithPart.get(part) ?? 0) > MAX_NAMES_WITH_SLIP || isCommonAlone(model, part);
  const suspects: Suspect[] = [];
  const consider = (entry: number, word: string, common: number): void => {
    const minFit = isMuchRarer(model, entry, common) && fitNeeded(model, { entry, word, common }, isMeant);
    if (minFit) suspects.push({ kind: 'typo', entry, word, common, minFit });
  };
  const search = ({ data: { bytes, starts }, size }: WordTable, firstEntry: number): Promise<void> =>
    inTurns(size, (id) => {
      signal?.throwIfAborted();
      const entry = firstEntry + id;
      if (!isRare(model, entry)) return;
      for (const common of index.near(bytes, starts[id], starts[id + 1]))
        consider(entry, spellingOf(model, entry), common);
    });
  await search(model.words, 0);
  await search(model.lexicon.rareWords, model.size);
  // A word without text can only be found by guessing it.
  const guess = (at: number): void => {
    signal?.throwIfAborted();
    for (const slip of telltaleSlipsOf(model.words.at(commons[at]))) {
      const entry = exactEntryOf(model, slip);
      if (entry !== ABSENT && spellingOf(model, entry) === '' && isRare(model, entry))
        consider(entry, slip, commons[at]);
    }
  };
  await inTurns(Math.min(commons.length, MAX_WORDS_WITH_SLIPS), guess, WORDS_PER_TURN);
  return suspects;
}

/** `undefined` for a pair that is taken to be deliberate, however alike it is used. */
function fitNeeded(
  model: TrainedModel,
  { entry, word: typo, common }: Pick<Suspect, 'entry' | 'word' | 'common'>,
  isMeant: (part: string) => boolean,
): number | undefined {
  const word = model.words.at(common);
  if (word.length < MIN_LENGTH || word.replaceAll('_', '').length < MIN_LETTERS) return undefined;
  const edit = editBetween(word, typo);
  // Digits number things, and a letter put in front marks a kind: `vIntegerField` beside `IntegerField`.
  if (!edit || !/^\p{LC}+$/u.test(edit.meant + edit.typed) || typo.includes(' ')) return undefined;
  if (typo.slice(1) === word && typo[0] !== typo[1]) return undefined;
  const [typoParts, wordParts] = [partsOf(typo), partsOf(word)];
  const typed = typoParts.filter((part) => !wordParts.includes(part));
  const meant = wordParts.filter((part) => !typoParts.includes(part));
  if (typed.every(isMeant) || typed.some((a) => meant.some((b) => differInEnding(a, b)))) return undefined;

  const isTelltale = telltaleSlipsOf(word).has(typo);
  if (!isName(model, entry)) return isTelltale && !mayBeRealWord(typo, edit) ? MIN_FIT.prose : undefined;
  if (isTelltale) return MIN_FIT.telltale;
  // A stray letter is not typed twice.
  return model.usesOf(entry) > 1 ? undefined : MIN_FIT.other;
}

/** With no dictionary, prose needs more care: `arising` beside `raising`, `handed` beside `handled`. */
function mayBeRealWord(typo: string, { at, meant, typed }: Edit): boolean {
  const isPlainDrop = typed === '' && typo[at - 1] !== meant;
  return at === 0 || (isPlainDrop && looksInflected(typo));
}

/** Plurals, tenses and agents: `parse`, `parses`, `parsed`, `parser`. */
function differInEnding(a: string, b: string): boolean {
  const stemOf = (word: string): string => word.replace(/e[dsr]s?$/, '');
  return derivesFrom(a, b) || derivesFrom(b, a) || stemOf(a) === stemOf(b);
}

function isCommonAlone(model: TrainedModel, part: string): boolean {
  const id = exactIdOf(model, part);
  return id !== ABSENT && model.usesOf(id) > 0 && !isRare(model, id);
}

async function partCountsOf(model: TrainedModel, signal?: AbortSignal): Promise<Map<string, number>> {
  const entries = searchedEntries(model).filter((entry) => model.usesOf(entry) > 0);
  const counts = new Map<string, number>();
  await inTurns(entries.length, (at) => {
    signal?.throwIfAborted();
    for (const part of partsOf(spellingOf(model, entries[at]))) counts.set(part, (counts.get(part) ?? 0) + 1);
  });
  return counts;
}
