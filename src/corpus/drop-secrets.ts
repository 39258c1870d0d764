import type { WorkerPool } from '../runtime/workers';
import { Boundary } from '../text/scan/tokens';
import { isPasswordShaped } from '../text/secrets/password-shape';
import { fold, partsOf } from '../text/spelling';
import type { TokenizedText } from './read-files';
import { runOnWords, wordTask } from './shares';
import { countWordsOn } from './vocabulary';

/** A guess: a value with more uses is a word of the workspace, as `postgres` is beside `PASSWORD=postgres`. */
const MAX_SECRET_USES = 100;
/** A guess: a shorter value is mostly a stand-in, such as `none` or `admin`. */
const MIN_SECRET_LENGTH = 6;
/** From this length, a secret does not stand within another word by chance. `mysql -pX` puts it there. */
const MIN_EMBEDDED_LENGTH = 8;

const WORD = /\p{L}[\p{L}\p{M}\d_-]*/gu;

/**
 * Takes out of the streams each word that is shaped like a password or was found to be a secret, unless real source
 * code has it as a name or a part of one, which a model holds anyway. Each distinct spelling is judged once.
 */
export async function dropSecrets(
  { words, streams: allStreams, sourceNames, secrets }: TokenizedText,
  pool?: WorkerPool,
): Promise<void> {
  const limits = useLimitsOf(secrets);
  /** For each folded password or secret, the words that hold it. */
  const holders = new Map<string, number[]>();
  for (const found of (
    await runOnWords(pool, findingHolders, { words, first: sourceNames }, [...limits.keys()])
  ).flat()) {
    if (found.isPassword) limits.set(found.secret, Number.POSITIVE_INFINITY);
    append(holders, found.secret, found.id);
  }
  if (holders.size === 0) return;
  const sought = { texts: [...holders.keys()], inParts: secrets.length > 0 };
  for (const name of (await runOnWords(pool, findingNames, { words, end: sourceNames }, sought)).flat())
    holders.delete(name);
  if (holders.size === 0) return;

  // Real source code holds none of these words.
  const streams = allStreams.filter(({ isSource }) => !isSource);
  const uses = await countWordsOn(pool, streams, words.size);
  const isDropped = new Uint8Array(words.size);
  for (const [secret, ids] of holders) {
    const ownUses = ids.reduce((sum, id) => sum + uses[id], 0);
    if (ownUses <= (limits.get(secret) ?? 0)) for (const id of ids) isDropped[id] = 1;
  }
  for (const { ids } of streams) {
    for (let at = 0; at < ids.length; at++) if (ids[at] >= 0 && isDropped[ids[at]]) ids[at] = Boundary.Phrase;
  }
}

/** Gives each word that is shaped like a password, and each that holds one of the secrets. */
export const findingHolders = wordTask('findingHolders', (words, first, secrets: readonly string[]) => {
  const secretsIn = searchFor(secrets);
  const found: { id: number; secret: string; isPassword: boolean }[] = [];
  for (let at = 0; at < words.size; at++) {
    const word = words.at(at);
    const folded = fold(word);
    if (isPasswordShaped(word)) found.push({ id: first + at, secret: folded, isPassword: true });
    for (const secret of secretsIn(folded)) found.push({ id: first + at, secret, isPassword: false });
  }
  return found;
});

/** Gives those of the folded `texts` that are among the names, or perhaps their parts. */
export const findingNames = wordTask(
  'findingNames',
  (names, _first, { texts, inParts }: { texts: readonly string[]; inParts: boolean }) => {
    const unseen = new Set(texts);
    for (let id = 0; id < names.size && unseen.size > 0; id++) {
      const name = names.at(id);
      unseen.delete(fold(name));
      if (inParts) for (const part of partsOf(name)) unseen.delete(part);
    }
    return texts.filter((text) => !unseen.has(text));
  },
);

/**
 * For each word of the values, the most uses at which it counts as a secret. A value of several words may be a
 * message or a path, so those go only if they stand nowhere else.
 */
function useLimitsOf(values: readonly string[]): Map<string, number> {
  const limits = new Map<string, number>();
  for (const value of values) {
    const isOnePiece = !/[\s/]|\.\p{L}/u.test(value);
    for (const word of fold(value).match(WORD) ?? []) {
      const otherUses = isOnePiece && word.length >= MIN_SECRET_LENGTH ? MAX_SECRET_USES : 0;
      limits.set(word, Math.max(limits.get(word) ?? 0, otherUses) + 1);
    }
  }
  return limits;
}

/** Gives the secrets that a word is or holds, at a cost that does not grow with their number. */
function searchFor(secrets: readonly string[]): (word: string) => string[] {
  const byStart = new Map<string, string[]>();
  for (const secret of secrets) append(byStart, secret.slice(0, MIN_EMBEDDED_LENGTH), secret);
  return (word) => {
    const found: string[] = [];
    for (let at = 0; at === 0 || at + MIN_EMBEDDED_LENGTH <= word.length; at++) {
      for (const secret of byStart.get(word.slice(at, at + MIN_EMBEDDED_LENGTH)) ?? [])
        if (word.startsWith(secret, at)) found.push(secret);
    }
    return found;
  };
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}
