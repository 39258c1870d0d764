import type { Format } from '../scan/tokenize';
import { blankRandomStrings } from './random-strings';
import { takesBareValues } from './real-source';

/** The user and password stay, for `findNamedSecrets`. */
const BARE_URL = /(:\/\/[^\s/"'`]{1,200}@)[^\s"'`<>]*|:\/\/[^\s"'`<>]+/g;

/**
 * Takes out the keys and addresses that the tokenizer would cut into harmless-looking pieces, and leaves every other
 * word on its line. Whole words are judged later, in `corpus/drop-secrets.ts`.
 */
export function blankSecrets(text: string, format: Format): string {
  return blankRandomStrings(takesBareValues(format) ? text.replace(BARE_URL, '$1 ') : text);
}
