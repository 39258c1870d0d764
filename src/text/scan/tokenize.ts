import type { Language } from '../languages/languages';
import { scanCode } from './code';
import { scanProse } from './prose';
import type { TokenSink, TokenSinks } from './tokens';
import { scanWhitespace } from './whitespace';

/** How a text is read: as code in some language, as prose, or as `whitespace` text. */
export type Format = Language | 'prose' | 'whitespace';

/** The one tokenizer, for training, hover and queries. */
export function tokenize(text: string, format: Format, sinks: TokenSinks): void {
  if (format === 'whitespace') scanWhitespace(text, sinks.prose);
  else if (format === 'prose') scanProse(text, 0, text.length, sinks.prose);
  else scanCode(text, format, sinks);
}

export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isCode: boolean;
  /** Whether nothing but white space lies between this token and the one before it in its stream. */
  readonly isJoinable: boolean;
}

/** The tokens of a short text as objects, in the order of the text. A literal's stand-in has no span. */
export function tokensOf(source: string, format: Format): Token[] {
  const tokens: Token[] = [];
  const collector = (isCode: boolean): TokenSink => {
    let isJoinable = false;
    return {
      token(text, start, end): void {
        const span = text === source ? { start, end } : { start: -1, end: -1 };
        tokens.push({ text: text.slice(start, end), ...span, isCode, isJoinable });
        isJoinable = !isCode;
      },
      boundary(): void {
        isJoinable = false;
      },
    };
  };
  tokenize(source, format, { code: collector(true), prose: collector(false) });
  return tokens;
}
