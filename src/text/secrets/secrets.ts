import type { Format } from '../scan/tokenize';
import { blankNamedSecrets, isUnquoted } from './named-secrets';
import { blankRandomLiterals, blankRandomStrings } from './random-strings';

const PEM_BLOCK = /(?<=-----BEGIN [A-Z\d ]{1,40}-----)(?:(?!-----)[\s\S]){40,20000}(?=-----END )/g;
const URL_CREDENTIALS = /:\/\/[^\s/"'`]{1,200}@/g;
const BARE_URL = /:\/\/[^\s"'`<>]+/g;
const COMMAND_PASSWORD =
  /(sshpass -p ?|mysql\w{0,5}(?: .{0,80}?)? -p|curl (?:.{0,80}? )?(?:-u|--user) [^\s:]{1,40}:)[^\s"']+/g;
/** As in a change log. It takes a letter after a digit to tell one from `ed25519`. */
const SHORT_HASH = /\b(?=[a-f]{1,14}\d{1,14}[a-f])[\da-f]{7,15}\b/g;

/**
 * Takes out what may be a secret, and leaves every other word on its line.
 * One use is enough to leak it, since a model lists even the rarest words.
 */
export function blankSecrets(text: string, format: Format): string {
  let rest = text;
  // Quotes stay, so that a key which is written as many strings leaves them paired.
  if (rest.includes('-----BEGIN ')) rest = rest.replace(PEM_BLOCK, (key) => key.replace(/[\w+/]+/g, ' '));
  rest = rest.replace(URL_CREDENTIALS, '://');
  if (isUnquoted(format)) rest = rest.replace(BARE_URL, ' ').replace(COMMAND_PASSWORD, '$1 ');
  if (format === 'prose') rest = rest.replace(SHORT_HASH, ' ');
  return blankRandomLiterals(blankRandomStrings(blankNamedSecrets(rest, format)));
}
