// Values that are known to be secrets by what stands beside them. These few patterns need not find every password:
// they are for one that reads as a word and is used often enough for a vector, which no other rule stops.

import { HIDDEN_LINE_FEED } from '../scan/prose';
import type { Format } from '../scan/tokenize';
import { takesBareValues } from './real-source';

const KEY_KINDS = 'api|access|private|secret|auth|app|signing|encryption|master|licen[cs]e|client';
const PLAIN_NAME = `pass(?:w(?:or)?d|phrase|code)|pwd|(?:${KEY_KINDS})[_. -]?key|密 {0,2}[码钥]|口 {0,2}令`;
/** In a sentence these are ordinary words. */
const SETTING_NAME = '(?<![a-z])(?:pass|ps?w)|secret|token|credential';
const NAME = new RegExp(`(${PLAIN_NAME})|${SETTING_NAME}`, 'gi');

// Each pattern below starts where such a name ends, and its last group is the value.

/** After the rest of the name, its type, and an assignment, a default, a setter's bracket or `#define`'s space. */
const QUOTED_VALUE =
  /(?![a-z])[\w-]{0,30}["'\]]{0,2}(?:\[\d*\]|:? &?[A-Za-z]{1,12})?[ \t]{0,40}(?:(?:[:=]=?|=>|<-|\|\||\?\?|\(|(?<=["']),)\s{0,40}|(?<=[ \t]))[a-z@]?(["'`])(?![\s,;)+])((?:(?!\1).){1,500})\1/dy;
/** One word that ends its line or field, so no sentence. Markup leaves a bar where a tag was. */
const BARE_VALUE =
  /(?:[_-][A-Z\d]{1,20}){0,3}["'*]{0,2}(?:[ \t|*]{0,40}(?:[?:]?=|[:：是为])[\s|*]{0,40}[`“‘「]?|>|(?<=--[a-z-]{1,40}) )(?![$<{%-])([^\s"'`;<()[\]\P{ASCII}]{1,200})(?=[ \t]{0,40}(?:$|[|#"'`;<\P{ASCII}-]))/dmuy;

const URL_PASSWORD = /:\/\/[^\s/:"'`]{0,100}:([^\s/"'`]{1,200})@/dg;

type Span = readonly [start: number, end: number];

/** The values, and the text without them. A checksum of the whole text could confirm a guess at one. */
export function findNamedSecrets(text: string, format: Format): { values: string[]; rest: string } {
  if (format === 'whitespace') return { values: [], rest: text };
  // A hidden line feed must not part a name from its value. The spaces keep the offsets.
  const spans = spansOfValues(text.replaceAll(HIDDEN_LINE_FEED, ' '.repeat(HIDDEN_LINE_FEED.length)), format);
  const values: string[] = [];
  let rest = '';
  let keptUntil = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    const value = text.slice(start, end);
    // `password: password` gives nothing away.
    if (start < keptUntil || value.replace(NAME, '') === '') continue;
    values.push(value);
    rest += text.slice(keptUntil, start);
    keptUntil = end;
  }
  return { values, rest: rest + text.slice(keptUntil) };
}

function spansOfValues(text: string, format: Format): Span[] {
  const matches: (RegExpExecArray | null)[] = [...text.matchAll(URL_PASSWORD)];
  for (const { 0: name, 1: plainName, index } of text.matchAll(NAME)) {
    const isSure = plainName !== undefined || text[index - 1] === '_';
    const match = (pattern: RegExp): RegExpExecArray | null => {
      pattern.lastIndex = index + name.length;
      return pattern.exec(text);
    };
    const quoted = isSure || format !== 'prose' ? match(QUOTED_VALUE) : null;
    matches.push(quoted ?? (isSure || takesBareValues(format) ? match(BARE_VALUE) : null));
  }
  return matches.flatMap((match) => match?.indices?.slice(-1) ?? []) as Span[];
}
