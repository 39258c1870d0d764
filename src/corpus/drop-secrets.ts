import { Boundary } from '../text/scan/tokens';
import { isPasswordShaped } from '../text/secrets/password-shape';
import { fold, partsOf } from '../text/spelling';
import type { TokenizedText } from './read-files';
import { countWords } from './vocabulary';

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
export function dropSecrets({ words, streams, sourceNames, secrets }: TokenizedText): void {
  const limits = useLimitsOf(secrets);
  const secretsIn = searchFor([...limits.keys()]);
  /** For each folded password or secret, the words that hold it. */
  const holders = new Map<string, number[]>();
  for (let id = sourceNames; id < words.size; id++) {
    const word = words.at(id);
    const folded = fold(word);
    if (isPasswordShaped(word)) {
      limits.set(folded, Number.POSITIVE_INFINITY);
      append(holders, folded, id);
    }
    for (const secret of secretsIn(folded)) append(holders, secret, id);
  }
  for (let id = 0; id < sourceNames && holders.size > 0; id++) {
    const name = words.at(id);
    holders.delete(fold(name));
    if (secrets.length > 0) for (const part of partsOf(name)) holders.delete(part);
  }
  if (holders.size === 0) return;

  const uses = countWords(streams, words.size);
  const isDropped = new Uint8Array(words.size);
  for (const [secret, ids] of holders) {
    const ownUses = ids.reduce((sum, id) => sum + uses[id], 0);
    if (ownUses <= (limits.get(secret) ?? 0)) for (const id of ids) isDropped[id] = 1;
  }
  for (const { ids } of streams) {
    for (let at = 0; at < ids.length; at++) if (ids[at] >= 0 && isDropped[ids[at]]) ids[at] = Boundary.Phrase;
  }
}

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
