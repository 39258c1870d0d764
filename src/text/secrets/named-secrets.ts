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
  /(?![a-z])[\w-]{0,30}["'\]]{0,2}(?:\[\d*\]|:? &?[A-Za-z]{1,12})?[ \t]{0,40}(?:(?:[:=]=?|=>|<-|\|\||\?\?|\(|(?<=["']),)\s{0,40}|(?<=[ \t]))[a-z@]?(["'`])(?![\s,;)+])((?:(?!\1).){1,500})\1/y;
/** One word that ends its line or field, so no sentence. Markup leaves a bar where a tag was. */
const BARE_VALUE =
  /(?:[_-][A-Z\d]{1,20}){0,3}["'*]{0,2}(?:[ \t|*]{0,40}(?:[?:]?=|[:：是为])[\s|*]{0,40}[`“‘「]?|>|(?<=--[a-z-]{1,40}) )(?![$<{%-])([^\s"'`;<()[\]\P{ASCII}]{1,200})(?=[ \t]{0,40}(?:$|[|#"'`;<\P{ASCII}-]))/muy;

const URL_PASSWORD = /:\/\/[^\s/:"'`]{0,100}:([^\s/"'`]{1,200})@/g;

export function findNamedSecrets(source: string, format: Format): string[] {
  // A hidden line feed must not part a name from its value.
  const text = source.replaceAll(HIDDEN_LINE_FEED, ' ');
  const values = Array.from(text.matchAll(URL_PASSWORD), ([, password]) => password);
  for (const { 0: name, 1: plainName, index } of text.matchAll(NAME)) {
    const isSure = plainName !== undefined || text[index - 1] === '_';
    const valueBy = (pattern: RegExp): string | undefined => {
      pattern.lastIndex = index + name.length;
      return pattern.exec(text)?.at(-1);
    };
    const value =
      (isSure || format !== 'prose' ? valueBy(QUOTED_VALUE) : undefined) ??
      (isSure || takesBareValues(format) ? valueBy(BARE_VALUE) : undefined);
    // `password: password` gives nothing away.
    if (value !== undefined && value.replace(NAME, '') !== '') values.push(value);
  }
  return values;
}
