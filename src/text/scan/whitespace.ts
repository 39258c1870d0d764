import { Boundary, type TokenSink } from './tokens';

/** A longer run is not a word in any language. */
export const MAX_TOKEN_LENGTH = 1000;

const TAB = 9;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const BAD_BYTES = 0xfffd;

/** `whitespace` text: tokens as they stand between ASCII white space or bad bytes, and a sentence a line. */
export function scanWhitespace(text: string, sink: TokenSink): void {
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    const unit = at < text.length ? text.charCodeAt(at) : SPACE;
    if (!isAsciiSpace(unit) && unit !== BAD_BYTES) continue;
    if (at > start && at - start <= MAX_TOKEN_LENGTH) sink.token(text, start, at);
    if (unit === LINE_FEED || unit === CARRIAGE_RETURN) sink.boundary(Boundary.Context);
    start = at + 1;
  }
}

export function isAsciiSpace(unit: number): boolean {
  return unit <= SPACE && (unit === SPACE || (unit >= TAB && unit <= CARRIAGE_RETURN));
}
