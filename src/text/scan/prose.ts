import { CharacterClass, classAt, skipClasses } from './characters';
import { scanIdeographs } from './chinese';
import { Boundary, type TokenSink } from './tokens';

// Markup readers keep each word on its line, so they can neither add a line feed nor drop one. They write these.

/** Reads as a blank line, though it starts no line. */
export const PARAGRAPH_BREAK = '\u2029';
/** Reads as a line feed, though it starts no line. */
export const LINE_BREAK = '\u2028';
/** Starts a line, though it reads as a space: it stands for a line feed in what was taken out. */
export const HIDDEN_LINE_FEED = '\ufeff\n';

const BREAKS_IN_BLANK_LINE = 2;
const MAX_WORD_LENGTH = 64;
const WORD_PART =
  CharacterClass.Letter | CharacterClass.Mark | CharacterClass.Digit | CharacterClass.Underscore;
const APOSTROPHES = "'’";
const SENTENCE_ENDS = '.!?';
const FULL_WIDTH_SENTENCE_ENDS = '。！？';

/** The rest of a URL or of an e-mail address, after its first word. */
const ADDRESS_TAIL = /:\/\/[!#-&(-;=?-~]+|(?:[.+][\w-]+){0,4}@[\w-]+(?:\.[\w-]+){1,20}/y;
const ADDRESS_SIGNS = ':.+@';

/** Finds the words of running text. Numbers and addresses are left out; a blank line ends a context. */
export function scanProse(text: string, start: number, end: number, sink: TokenSink): void {
  let lineBreaks = 0;
  let at = start;
  while (at < end) {
    const kind = classAt(text, at);
    if (kind === CharacterClass.Space) {
      if (text[at] !== ' ' && lineBreaks < BREAKS_IN_BLANK_LINE) {
        lineBreaks += lineBreaksAt(text, at);
        if (lineBreaks >= BREAKS_IN_BLANK_LINE) sink.boundary(Boundary.Context);
      }
      at++;
    } else if (kind & (CharacterClass.Other | CharacterClass.Mark)) {
      sink.boundary(endsSentence(text, at, end) ? Boundary.Sentence : Boundary.Phrase);
      at++;
    } else {
      lineBreaks = 0;
      at =
        kind === CharacterClass.Ideograph
          ? takeIdeographs(text, at, end, sink)
          : takeWord(text, at, end, sink);
    }
  }
}

function lineBreaksAt(text: string, at: number): number {
  if (text[at] === '\n') return Number(text[at - 1] !== HIDDEN_LINE_FEED[0]);
  return text[at] === PARAGRAPH_BREAK ? BREAKS_IN_BLANK_LINE : Number(text[at] === LINE_BREAK);
}

function endsSentence(text: string, at: number, end: number): boolean {
  if (FULL_WIDTH_SENTENCE_ENDS.includes(text[at])) return true;
  return (
    SENTENCE_ENDS.includes(text[at]) && (at + 1 === end || classAt(text, at + 1) === CharacterClass.Space)
  );
}

/** `utf-8` and `don't` are one word each. */
function joinsWord(text: string, at: number): boolean {
  if (text[at] === '-') return (classAt(text, at + 1) & WORD_PART) !== 0;
  return APOSTROPHES.includes(text[at]) && classAt(text, at + 1) === CharacterClass.Letter;
}

function takeIdeographs(text: string, start: number, end: number, sink: TokenSink): number {
  const runEnd = skipClasses(text, start, end, CharacterClass.Ideograph);
  scanIdeographs(text, start, runEnd, sink);
  return runEnd;
}

function takeWord(text: string, start: number, end: number, sink: TokenSink): number {
  let at = skipClasses(text, start, end, WORD_PART);
  while (at + 1 < end && joinsWord(text, at)) {
    at = skipClasses(text, at + 1, end, WORD_PART);
  }
  ADDRESS_TAIL.lastIndex = at;
  const isAddress = at < end && ADDRESS_SIGNS.includes(text[at]) && ADDRESS_TAIL.test(text.slice(0, end));
  const firstVisible = skipClasses(text, start, at, CharacterClass.Underscore);
  const isWord = firstVisible < at && classAt(text, firstVisible) === CharacterClass.Letter;
  if (isAddress || !isWord || at - start > MAX_WORD_LENGTH) {
    sink.boundary(Boundary.Phrase);
    return isAddress ? ADDRESS_TAIL.lastIndex : at;
  }
  const isPossessive = at - start > 2 && APOSTROPHES.includes(text[at - 2]) && 'sS'.includes(text[at - 1]);
  sink.token(text, start, isPossessive ? at - 2 : at);
  if (isPossessive) sink.boundary(Boundary.Phrase);
  return at;
}
