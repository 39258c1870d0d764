// Titles come from indentation and the shape of a line, which serves every language without a parser.
import type { Language } from '../../text/languages/languages';

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const KINDS = 'class|def|enum|fn|fun|func|function|impl|interface|module|namespace|object|struct|trait|type';
/** `pub fn name`, `func (r *Router) Name`, `impl<T> Trait for Name`. */
const BY_KEYWORD = new RegExp(
  String.raw`^(?:[\w()]+ )*?(?:${KINDS})(?:<[^>]*>| \([^)]*\))?\*? (?:\S+ for )?(${NAME})`,
  'u',
);
/** `static int name(`, and the call `name(`, which `opensBody` tells apart. */
const BY_PARAMETERS = new RegExp(String.raw`^(?:[\w<>[\],:*&]+ )*[*&]*(?:\w+::)*(${NAME})(?:<.*>)?\(`, 'u');
/** `export const name =`, `name: (`. */
const BY_VALUE = new RegExp(String.raw`^(?:\w+ )*(${NAME})(?:: [^=]*)? ?[=:] (.*)`, 'u');
const FUNCTION_VALUE = /^(?:async )?(?:function\b|\((?:.*=>.*)?$)/;
/** Carries on the line that opened a bracket or a block, at that line's depth. */
const CONTINUATION = /^\s*(?:$|[)\]{}>]|where\b)/;
const COMMENT = /^\s*(?:#|\/[/*]|\*(?:[ /]|$))/;
const IMPORT = /^\s*(?:import|from|use|using|#include) /;
const MAX_LINE_LENGTH = 300;
const NAMES_SHOWN = 2;

/** The innermost declarations that hold a line or stand on it, as in `History.undo`. */
export function enclosingName(
  lines: readonly string[],
  line: number,
  language: Language,
): string | undefined {
  const names: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  // A comment is about what follows it.
  let start = line;
  while (start + 1 < lines.length && COMMENT.test(lines[start])) start++;
  for (let at = start; at >= 0 && depth > 0 && names.length < NAMES_SHOWN; at--) {
    if (depthOf(lines[at]) >= depth || COMMENT.test(lines[at]) || CONTINUATION.test(lines[at])) continue;
    depth = depthOf(lines[at]);
    const name = nameDeclaredAt(lines, at);
    // A factory often returns a function of its own name.
    if (name && name !== names[0] && !language.keywords.includes(name)) names.unshift(name);
  }
  return names.join('.') || undefined;
}

/** How well a line speaks for its passage: a declaration best, and an import worst. */
export function standingOf(lines: readonly string[], line: number): number {
  if (IMPORT.test(lines[line])) return -1;
  return nameDeclaredAt(lines, line) ? 1 : 0;
}

/** Without its marks. An overline may come before the text. */
export function headingText(lines: readonly string[], line: number): string | undefined {
  return lines
    .slice(line, line + 2)
    .find((text) => /[\p{L}\p{N}]/u.test(text))
    ?.slice(0, MAX_LINE_LENGTH)
    .replace(/<[^>]*>|^\\\w+\*?\{|\}$|^\.S[HS] |^[#=*\s]+|[#=\s]+$|`/g, '');
}

export function nameDeclaredAt(lines: readonly string[], at: number): string | undefined {
  const text = lines[at].trim().slice(0, MAX_LINE_LENGTH);
  if (IMPORT.test(text)) return undefined;
  const byKeyword = BY_KEYWORD.exec(text)?.[1];
  if (byKeyword) return byKeyword;
  const byParameters = BY_PARAMETERS.exec(text)?.[1];
  if (byParameters) return opensBody(lines, at) ? byParameters : undefined;
  const [, name, value] = BY_VALUE.exec(text) ?? [];
  return name && (depthOf(lines[at]) === 0 || FUNCTION_VALUE.test(value)) ? name : undefined;
}

/** Whether a brace follows the parameters, which may take several lines. */
function opensBody(lines: readonly string[], at: number): boolean {
  const header = lines.slice(at, at + 30).join('\n');
  let open = 0;
  for (const { 0: bracket, index } of header.matchAll(/[()]/g)) {
    open += bracket === '(' ? 1 : -1;
    if (open === 0) return /^[^;()=\n]*\n?[ \t]*\{/.test(header.slice(index + 1, index + MAX_LINE_LENGTH));
  }
  return false;
}

function depthOf(line: string): number {
  return line.length - line.trimStart().length;
}
