import type { Literal } from '../languages/syntax';
import { scanProse } from './prose';
import { Boundary, type TokenSink } from './tokens';

/** Tells a raw string that holds a regular expression, such as `\bword\s`, from a path. */
const CLASS_ESCAPE = /\\[bdsw](?![\p{L}\d])/iu;

/** Finds the words in the text of a literal. The letters of `\n` and `%s` are no words. */
export function scanLiteralText(
  text: string,
  start: number,
  end: number,
  literal: Literal,
  sink: TokenSink,
): void {
  const isString = literal.kind === 'string';
  const sign =
    literal.escapeSign ?? (isString && CLASS_ESCAPE.test(text.slice(start, end)) ? '\\' : undefined);
  let pieceStart = start;
  for (let at = isString || sign ? start : end; at < end; at++) {
    if (text[at] !== sign && !(isString && text[at] === '%')) continue;
    scanProse(text, pieceStart, at, sink);
    sink.boundary(Boundary.Phrase);
    pieceStart = ++at + 1;
  }
  scanProse(text, pieceStart, end, sink);
}
