import { PARAGRAPH_BREAK } from '../scan/prose';
import { linesMatching, replaceKeepingLines } from './lines';
import { proseSection, type Section } from './sections';

const REQUEST = /^[.'][ \t]*(\S*)[ \t]*(.*)(\n?)/gm;
const MACRO_DEFINITION = /^\.(?:de1?|ig)\b[\s\S]*?(?:^\.\.$|(?![\s\S]))/gm;
const COMMENT = /\\["#].*/g;

/** Fonts and sizes, which may change within a word. */
const INVISIBLE_ESCAPE = /\\(?:[fm](?:\[\w*\]|\(..|.)|s[-+]?\d+|[&%:^|/,c])/g;
const CHARACTER_ESCAPE = /\\(?:[*n]?(?:\(..|\[[^[\]]*\])|[*n].|[hvw]'[^'\n]*'|.)/g;

/** The macros of man and mdoc whose arguments are text. */
const TEXT_MACRO = /^(?:[BIR]{1,2}|S[BM]|Ar|Cm|Dq|Dv|Em|Ev|Fa|Fn|Ic|Li|N[dm]|Pa|Ql|Sy|Va|Xr)$/;
const HEADING_MACRO = /^S[HShs]$/;
const HEADING = /^[.'][ \t]*S[HShs](?!\S)/gm;
const PARAGRAPH_MACRO = /^(?:[LTIHP]?P|Pp|It|sp)$/;

export function looksLikeRoff(text: string): boolean {
  return /^['.]/.test(text) && /^\.(?:TH|SH|Dd) /m.test(text.slice(0, 10_000));
}

/** A manual page. */
export function roffSections(roff: string): Section[] {
  const source = replaceKeepingLines(roff.replace(COMMENT, ''), MACRO_DEFINITION, '');
  const text = replaceKeepingLines(source, REQUEST, textOfRequest)
    .replaceAll('\\-', '-')
    .replace(INVISIBLE_ESCAPE, '');
  return [proseSection(replaceKeepingLines(text, CHARACTER_ESCAPE, ' '), linesMatching(source, HEADING))];
}

function textOfRequest(_request: string, macro: string, rest: string, lineEnd: string): string {
  if (TEXT_MACRO.test(macro)) return rest + lineEnd;
  if (HEADING_MACRO.test(macro)) return PARAGRAPH_BREAK + rest + PARAGRAPH_BREAK;
  return PARAGRAPH_MACRO.test(macro) ? PARAGRAPH_BREAK : '';
}
