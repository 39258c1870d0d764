// Secrets that are known by the name beside them. In a program, only strings and comments are blanked.

import type { Language } from '../languages/languages';
import { hiddenLinesOf } from '../markup/lines';
import { HIDDEN_LINE_FEED } from '../scan/prose';
import type { Format } from '../scan/tokenize';

type Span = readonly [start: number, end: number];

const KEY_KINDS = 'api|access|private|auth|app|signing|encryption|master|licen[cs]e|client|consumer';
const NAMES = String.raw`pass(?:w(?:or)?d|phrase|code|\b)|pwd|secret|token|credential|bearer|(?:${KEY_KINDS})[_. -]?key|密 {0,2}[码钥]|口 {0,2}令`;
/** In prose these are ordinary words. */
const CODE_NAMES = String.raw`_pass(?=_)|ps?w\b|psk\b|salt\b|auth(?:orization)?\b|(?:login|getconnection)(?=\()|identified by|securestring|_key\b`;
const SECRET_NAME = { prose: new RegExp(NAMES, 'gi'), code: new RegExp(`${NAMES}|${CODE_NAMES}`, 'gi') };
/** `sort_key` holds no secret, but `STRIPE_KEY` may. */
const INNOCENT_NAME = '_key';

// Each pattern below starts where such a name ends. Its first group is kept, and the rest of it is the value.

/** The rest of the name, and a type or brackets after it. */
const NAME_END = String.raw`[\w-]{0,30}["'\]]{0,2}(?:\[\d*\]|:? &?[A-Za-z]{1,12})?`;
/** Assignments, comparisons, defaults, setters and `#define`. */
const OPERATOR = String.raw`[ \t]{0,40}(?:(?:[:=]=?=?|=>|!==?|<-|\|\|=?|\?\?=?|\(|(?<=["']),)\s{0,40}|(?<=[ \t]))`;
/** A quote that is followed by a space or an operator ends a string rather than opens one. */
const QUOTED_VALUE = new RegExp(
  String.raw`(${NAME_END}${OPERATOR}[a-z@]?("""|'''|["'\`]))(?:(?<="""|''')\s{1,40})?(?![\s,;)+])(?:(?!\2)[^\\\n\u2028\u2029]|\\.){1,500}(?=\s{0,40}\2)`,
  'y',
);
const SHORT_NAME_END = String.raw`(?:[_-]?(?:key|hash|value|\d{1,9}))?["'*]{0,2}`;
/** Markup leaves a bar where a tag was. */
const BARE_SIGN = String.raw`(?:[ \t|]{0,40}(?:[?:]?=|[:：是为])(?: ?[|>]-?\n)?|>)[ \t|]{0,40}`;
const WORD = String.raw`[!#-&(-;=?-[\]-_a-~]+`;
const BARE_VALUE = new RegExp(
  String.raw`(${SHORT_NAME_END}(?:${BARE_SIGN}[“‘「]?|(?: is)?[ |]{1,4}(?=[!-~]{0,40}\d)))${WORD}`,
  'iy',
);
/** `--password x`, and `Authorization: Bearer x`. */
const ARGUMENT = new RegExp(
  `((?<=--[a-z-]{1,40}) (?![-$])|(?<=authorization)["']?: ?["']?(?:basic|bearer|token) )${WORD}`,
  'iy',
);
const REST_OF_LINE = new RegExp(
  String.raw`(${SHORT_NAME_END}${BARE_SIGN})[^\s"'](?:[^\n"'<]|\b['<]\b){0,500}`,
  'iy',
);
/** `API_TOKEN_PROD=x`, `ENV DB_PASSWORD x`, and `requirepass x`: a line that holds a name and one word. */
const LONE_VALUE = new RegExp(
  String.raw`((?:[_-][A-Za-z\d]{1,20}){1,3}${BARE_SIGN}|(?<=^ {0,20}(?:ENV )?[\w.-]{1,40}) )[^\s"'$(]{1,200}$`,
  'my',
);
/** The name is itself a value, as in Kubernetes, Terraform and property lists. */
const PAIRED_VALUE =
  /([\w-]{0,30}(?:["']?(?: {1,40}#.{0,100})?[\s,{]{1,40}["']?(?:value|default)["']? {0,20}[:=] ?["']?|<\/key>\s{1,40}<string>))[^\s"'<,;)]{1,200}/y;
/** The lines of a list or a block in YAML, up to the next key. */
const INDENTED_VALUE =
  /(s?:(?: [|>]-?)?(?: {1,40}#.{0,100})?)(?:\n {1,40}(?! |(?:- )?[\w.-]{1,100}:\s).{1,500}){1,20}/y;

/** In the order in which they are tried. */
const VALUES = [PAIRED_VALUE, QUOTED_VALUE, ARGUMENT, BARE_VALUE];
const SETTING_VALUES = [PAIRED_VALUE, QUOTED_VALUE, ARGUMENT, REST_OF_LINE, BARE_VALUE, LONE_VALUE];

/** The rest of a statement that gives the name a value or a type. It goes on past a line that opens a bracket. */
const STATEMENT = /[\w-]{0,30}(?:(?<=["'][\w.-]{1,60})["']\]?,?| ?[:=({])(?:.{0,200}[([]\n)?.{0,200}/y;
/** A string without spaces. A message is no secret, and its words are worth having. */
const UNSPACED_STRING = /(?<=[\s=(,[{:][A-Za-z@#]{0,2}(["'`]))(?![,;:)+.\]}])[^\s"'`]{4,}(?=\1)/g;

/** In these languages a value needs no quotes. */
const UNQUOTED_LANGUAGES = new Set(['yaml', 'toml', 'xml', 'shell', 'docker', 'make', 'batch', 'generic']);
/** A comment or a string that the text so far leaves open. */
const OPEN_IN_LINE = /\/[/*]|#|^\s*(?:\*|--)|^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$|^[^']*(?:'[^']*'[^']*)*'[^']*$/;
const OPEN_BLOCK = /\/\*{1,2}\s(?![\s\S]*\*\/)|(?:^|:\n {1,40})"""(?![\s\S]*""")/;
const LOOK_BACK = 200;

export function isUnquoted(format: Format): format is Language {
  return typeof format === 'object' && UNQUOTED_LANGUAGES.has(format.name);
}

export function blankNamedSecrets(text: string, format: Format): string {
  // A hidden line feed must not part a name from its value. The spaces keep the offsets.
  const unwrapped = text.replaceAll(HIDDEN_LINE_FEED, ' '.repeat(HIDDEN_LINE_FEED.length));
  let kept = '';
  let keptUntil = 0;
  for (const { 0: name, index } of unwrapped.matchAll(
    format === 'prose' ? SECRET_NAME.prose : SECRET_NAME.code,
  )) {
    if (index < keptUntil || name === INNOCENT_NAME) continue;
    for (const [start, end] of valuesAfter(unwrapped, index + name.length, format)) {
      kept += `${text.slice(keptUntil, start)} ${hiddenLinesOf(text.slice(start, end))}`;
      keptUntil = end;
    }
  }
  return kept + text.slice(keptUntil);
}

function valuesAfter(text: string, nameEnd: number, format: Format): Span[] {
  const value = valueAfter(text, nameEnd, format);
  // Any argument of a call may be the secret, as in `login("me", "x")`.
  if (format === 'prose' || (value && text[nameEnd] !== '(')) return value ? [value] : [];
  const strings = Array.from(
    (matchAt(STATEMENT, text, nameEnd)?.[0] ?? '').matchAll(UNSPACED_STRING),
    ({ 0: content, index }): Span => [nameEnd + index, nameEnd + index + content.length],
  );
  return value ? [value, ...strings.filter(([start]) => start > value[1])] : strings;
}

function valueAfter(text: string, nameEnd: number, format: Format): Span | undefined {
  const isProgram = format !== 'prose' && !isUnquoted(format);
  for (const pattern of valuePatternsOf(format)) {
    const match = matchAt(pattern, text, nameEnd);
    if (!match) continue;
    const start = nameEnd + match[1].length;
    // In a program, a value without quotes is a name, unless it stands in a comment or a string.
    if (!isProgram || pattern === QUOTED_VALUE || isInCommentOrString(text, start))
      return [start, nameEnd + match[0].length];
  }
  return undefined;
}

function valuePatternsOf(format: Format): readonly RegExp[] {
  if (!isUnquoted(format)) return VALUES;
  return format.name === 'yaml' ? [INDENTED_VALUE, ...SETTING_VALUES] : SETTING_VALUES;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function isInCommentOrString(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - LOOK_BACK), index);
  return OPEN_IN_LINE.test(before.slice(before.lastIndexOf('\n') + 1)) || OPEN_BLOCK.test(before);
}
