import type { Language } from '../languages/languages';
import { CharacterClass, classAt, skipClasses } from './characters';
import { scanProse } from './prose';
import { Boundary, type TokenSinks } from './tokens';

const MAX_NAME_LENGTH = 100;
const NAME_START = CharacterClass.Letter | CharacterClass.Underscore | CharacterClass.Ideograph;
const NAME_PART = NAME_START | CharacterClass.Mark | CharacterClass.Digit;

/** The punctuation that tells most about the names beside it. */
const CONTEXT_SYMBOLS = '.,:=()[{}<>*&!+-';

/** All numbers are one token, and all strings another. */
const NUMBER = '0';
const STRING = '"';

/**
 * Sends names and symbols to the code stream, and the words of comments and strings to the prose stream.
 * Each line of code is a context of its own: the lines around it mostly add the accidents of one file.
 */
export function scanCode(text: string, language: Language, sinks: TokenSinks): void {
  new CodeScanner(text, language, sinks).scan();
}

class CodeScanner {
  private at = 0;
  /** The first characters of the language's comment openers. */
  private readonly commentStarts: string;
  /** For each quote, how far a search for its partner has gone in vain. A run of `\"` would repeat it. */
  private readonly unclosedUntil: Record<string, number> = {};

  constructor(
    private readonly text: string,
    private readonly language: Language,
    private readonly sinks: TokenSinks,
  ) {
    const openers = [...language.lineComments, ...language.blockComments.map(([open]) => open)];
    this.commentStarts = openers.map((opener) => opener[0]).join('');
  }

  scan(): void {
    const { text } = this;
    while (this.at < text.length) {
      const kind = classAt(text, this.at);
      if (kind === CharacterClass.Space) {
        if (text[this.at++] === '\n') this.sinks.code.boundary(Boundary.Context);
      } else if (kind & NAME_START) this.takeName();
      else if (kind === CharacterClass.Digit) this.takeNumber();
      else this.takePunctuation();
    }
  }

  private takeName(): void {
    const { text, at: start } = this;
    let end = skipClasses(text, start + 1, text.length, NAME_PART);
    while (this.continuesName(end)) end = skipClasses(text, end + 1, text.length, NAME_PART);
    if (end - start <= MAX_NAME_LENGTH) this.sinks.code.token(text, start, end);
    this.at = end;
  }

  private continuesName(at: number): boolean {
    const { nameCharacters } = this.language;
    return nameCharacters !== '' && at < this.text.length && nameCharacters.includes(this.text[at]);
  }

  private takeNumber(): void {
    const { text } = this;
    do this.at = skipClasses(text, this.at + 1, text.length, NAME_PART);
    while (
      text[this.at] === '.' &&
      this.at + 1 < text.length &&
      classAt(text, this.at + 1) === CharacterClass.Digit
    );
    this.sinks.code.token(NUMBER, 0, 1);
  }

  private takePunctuation(): void {
    const { text, at, language } = this;
    const character = text[at];
    if (this.commentStarts.includes(character) && this.takeComment()) return;
    const isMultiline = language.multilineQuotes.includes(character);
    if ((isMultiline || language.quotes.includes(character)) && this.takeString(isMultiline)) return;
    if (character === '$' && this.continuesName(at)) {
      this.takeName();
      return;
    }
    if (CONTEXT_SYMBOLS.includes(character)) this.sinks.code.token(text, at, at + 1);
    this.at++;
  }

  private takeComment(): boolean {
    const { text, at, language } = this;
    const block = language.blockComments.find(([open]) => text.startsWith(open, at));
    const open = block?.[0] ?? language.lineComments.find((opener) => text.startsWith(opener, at));
    if (open === undefined) return false;
    const found = text.indexOf(block?.[1] ?? '\n', at + open.length);
    const end = found < 0 ? text.length : found;
    scanProse(text, at + open.length, end, this.sinks.prose);
    this.at = end + (block?.[1].length ?? 0);
    if (block || !this.nextLineStartsWith(open)) this.sinks.prose.boundary(Boundary.Context);
    return true;
  }

  private nextLineStartsWith(opener: string): boolean {
    const { text } = this;
    return text.startsWith(opener, skipClasses(text, this.at, text.length, CharacterClass.Space));
  }

  /** A quote that nothing closes, as in a Rust lifetime or a regular expression, opens no string. */
  private takeString(isMultiline: boolean): boolean {
    const { text, at: start } = this;
    if (start < this.unclosedUntil[text[start]]) return false;
    let end = start + 1;
    while (end < text.length && text[end] !== text[start] && (isMultiline || text[end] !== '\n')) {
      end += text[end] === '\\' ? 2 : 1;
    }
    if (text[end] !== text[start]) {
      this.unclosedUntil[text[start]] = end;
      return false;
    }
    this.sinks.code.token(STRING, 0, 1);
    this.scanStringContent(start + 1, end);
    this.at = end + 1;
    return true;
  }

  /** The letters of `\n` and `%s` are no words. */
  private scanStringContent(start: number, end: number): void {
    const { text } = this;
    let pieceStart = start;
    for (let at = start; at < end; at++) {
      if (text[at] !== '\\' && text[at] !== '%') continue;
      scanProse(text, pieceStart, at, this.sinks.prose);
      this.sinks.prose.boundary(Boundary.Phrase);
      pieceStart = ++at + 1;
    }
    scanProse(text, pieceStart, end, this.sinks.prose);
    this.sinks.prose.boundary(Boundary.Context);
  }
}
