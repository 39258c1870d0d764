import { blankRandomStrings } from './random-strings';
import type { Format } from './tokenize';

const PEM_BLOCK = /(?<=-----BEGIN [A-Z\d ]{1,40}-----)(?:(?!-----)[\s\S]){40,20000}(?=-----END )/g;
const URL_CREDENTIALS = /:\/\/[^\s/"'`]{1,200}@/g;
const BARE_URL = /:\/\/[^\s"'`<>]+/g;
/** As in a change log. It takes a letter after a digit to tell one from `ed25519`. */
const SHORT_HASH = /\b(?=[a-f]{1,14}\d{1,14}[a-f])[\da-f]{7,15}\b/g;

const SECRET_NAME =
  /pass(?:w(?:or)?d|phrase|\b)|pwd|secret|token|credential|bearer|(?:api|access|private|auth|app)[_-]?key|密[码钥]|口令/gi;

/** The rest of the name, and a type or brackets after it. */
const NAME_END = String.raw`[\w-]{0,30}["'\]]{0,2}(?:\[\d*\]|:? &?[A-Za-z]{1,12})?`;
/** Assignments, comparisons, defaults, setters and `#define`. */
const OPERATOR = String.raw`[ \t]{0,40}(?:(?:[:=]=?=?|=>|!==?|<-|\|\||\?\?|\(|(?<=["']),)\s{0,40}|(?<=[ \t]))`;
/** A quote that is followed by a space or an operator ends a string rather than opens one. */
const QUOTED_VALUE = new RegExp(
  String.raw`(${NAME_END}${OPERATOR}[a-z@]?("""|["'\`]))(?![\s,;)+])(?:(?!\2)[^\\\n]|\\.){1,500}(?=\2)`,
  'y',
);
const SHORT_NAME_END = String.raw`(?:[_-]?(?:key|hash|value|\d+))?["'*]{0,2}`;
/** Markup leaves a bar where a tag was. */
const BARE_SIGN = String.raw`(?:[ \t|]{0,40}[:=：](?: ?[|>]-?\n)?|>)[ \t|]{0,40}`;
const BARE_VALUE = new RegExp(
  String.raw`(${SHORT_NAME_END}(?:${BARE_SIGN}|(?: is)?[ |]{1,4}(?=[!-~]{0,40}\d)))[!#-&(-;=?-[\]-_a-~]+`,
  'iy',
);
const REST_OF_LINE = new RegExp(String.raw`(${SHORT_NAME_END}${BARE_SIGN})[^\s"'][^\n"'<]*`, 'iy');

/** In these languages a value needs no quotes. */
const UNQUOTED_LANGUAGES = new Set(['yaml', 'toml', 'xml', 'shell', 'docker', 'make', 'batch', 'generic']);
const COMMENT_OR_STRING_START = /\/[/*]|#|^\s*(?:\*|--)|^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$|^[^']*'[^']*$/;
const LOOK_BACK = 200;

/** Takes out what may be a secret. One use is enough to leak it, since a model lists even the rarest words. */
export function blankSecrets(text: string, format: Format): string {
  const isUnquoted = typeof format === 'object' && UNQUOTED_LANGUAGES.has(format.name);
  let rest = text;
  // Quotes stay, so that a key which is written as many strings leaves them paired.
  if (rest.includes('-----BEGIN ')) rest = rest.replace(PEM_BLOCK, (key) => key.replace(/[\w+/]+/g, ' '));
  rest = rest.replace(URL_CREDENTIALS, '://');
  if (isUnquoted) rest = rest.replace(BARE_URL, ' ');
  if (format === 'prose') rest = rest.replace(SHORT_HASH, ' ');
  return blankRandomStrings(blankAssignedValues(rest, format === 'prose', isUnquoted));
}

function blankAssignedValues(text: string, isProse: boolean, isUnquoted: boolean): string {
  let kept = '';
  let keptUntil = 0;
  for (const { 0: name, index } of text.matchAll(SECRET_NAME)) {
    if (index < keptUntil) continue;
    const end = index + name.length;
    const matchOf = (pattern: RegExp): RegExpExecArray | null => {
      pattern.lastIndex = end;
      return pattern.exec(text);
    };
    const bare = (isUnquoted && matchOf(REST_OF_LINE)) || matchOf(BARE_VALUE);
    // In a program, a value without quotes is a name, unless it stands in a comment or a string.
    const isBareSecret = bare && (isProse || isUnquoted || isInCommentOrString(text, index));
    const match = matchOf(QUOTED_VALUE) ?? (isBareSecret ? bare : null);
    if (!match) continue;
    kept += `${text.slice(keptUntil, end + match[1].length)} `;
    keptUntil = end + match[0].length;
  }
  return kept + text.slice(keptUntil);
}

function isInCommentOrString(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - LOOK_BACK), index);
  return COMMENT_OR_STRING_START.test(before.slice(before.lastIndexOf('\n') + 1));
}
