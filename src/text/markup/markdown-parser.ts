import type { default as MarkdownIt, StateBlock, StateInline, Token } from 'markdown-it';

export type Parser = InstanceType<typeof MarkdownIt>;
/** `offset` lies in the content of the token's block: at the token's start, or for text on its line. */
export type InlineToken = Token & { offset?: number };

const COMMENT_MARK = '%%';
/** The blocks that a block of HTML or a comment may interrupt. */
const INTERRUPTS = { alt: ['paragraph', 'reference', 'blockquote'] };

let sharedParser: Parser | undefined;

export function markdownParser(): Parser {
  sharedParser ??= createParser();
  return sharedParser;
}

function createParser(): Parser {
  // Loaded late, since most processes that can read a document never do.
  const Markdown = require('markdown-it') as typeof MarkdownIt;
  const parser = new Markdown({ html: true }).disable('table');
  // No link is followed or shown, and one that the parser refused would leave its target in the text.
  parser.validateLink = (): boolean => true;
  parser.normalizeLink = (target): string => target;
  placeInlineTokens(parser);
  const [htmlBlock] = new Markdown('zero').enable('html_block').block.ruler.getRules('');
  parser.block.ruler.at(
    'html_block',
    (state, line, end, isSilent) => !opensUnclosedHtml(state, line) && htmlBlock(state, line, end, isSilent),
    INTERRUPTS,
  );
  parser.block.ruler.before('html_block', 'comment', skipBlockComment, INTERRUPTS);
  parser.inline.ruler.after('text', 'comment', skipInlineComment);
  return parser;
}

/** The parser itself gives positions only to blocks. */
function placeInlineTokens({ inline }: Parser): void {
  inline.State = class extends inline.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      return this.placed(super.push(type, tag, nesting));
    }

    override pushPending(): Token {
      return this.placed(super.pushPending());
    }

    private placed(token: InlineToken): Token {
      token.offset = this.pos;
      return token;
    }
  };
}

const OPENING = /<(?:[a-z][\w-]*|!--|\?)/iy;
const CLOSING = /<\/[a-z][\w-]*|-->|\?>/gi;
const CLOSING_OF: Record<string, string> = { '<!--': '-->', '<?': '?>' };
/** Elements whose end tag HTML forbids or does not need. */
const NEEDS_NO_END = /^<(?:br|col|d[dt]|hr|img|input|li|link|meta|p|source|t[dhr]|wbr)$/;

/** Tells HTML from a mere mention of a tag, as in "a <style> block", which would swallow what follows it. */
export class Closings {
  private readonly lastOffsets = new Map<string, number>();

  constructor(private readonly text: string) {
    for (const { 0: closing, index } of text.matchAll(CLOSING))
      this.lastOffsets.set(closing.toLowerCase(), index);
  }

  /** Whether something opens at the offset that nothing after it closes. */
  isUnclosedAt(offset: number): boolean {
    OPENING.lastIndex = offset;
    const opening = OPENING.exec(this.text)?.[0].toLowerCase();
    if (opening === undefined || NEEDS_NO_END.test(opening)) return false;
    return (this.lastOffsets.get(CLOSING_OF[opening] ?? `</${opening.slice(1)}`) ?? -1) < offset;
  }
}

const closingsByState = new WeakMap<StateBlock, Closings>();

function opensUnclosedHtml(state: StateBlock, line: number): boolean {
  const start = startOf(state, line);
  if (state.src[start] !== '<') return false;
  const closings = closingsByState.get(state) ?? new Closings(state.src);
  closingsByState.set(state, closings);
  return closings.isUnclosedAt(start);
}

/** A comment of whole lines, which may hold paragraphs and listings. */
function skipBlockComment(state: StateBlock, line: number, endLine: number, isSilent: boolean): boolean {
  const end = endOfComment(state.src, startOf(state, line));
  if (end < 0) return false;
  let last = line;
  while (last < endLine && state.eMarks[last] < end) last++;
  if (last === endLine || state.skipSpaces(end) < state.eMarks[last]) return false;
  if (!isSilent) state.line = last + 1;
  return true;
}

function skipInlineComment(state: StateInline, isSilent: boolean): boolean {
  const end = endOfComment(state.src, state.pos);
  if (end < 0 || end > state.posMax) return false;
  if (!isSilent) state.push('comment', 'img', 0);
  state.pos = end;
  return true;
}

/** Negative unless a comment starts there and is closed. */
function endOfComment(text: string, start: number): number {
  const close = text.startsWith(COMMENT_MARK, start)
    ? text.indexOf(COMMENT_MARK, start + COMMENT_MARK.length)
    : -1;
  return close < 0 ? close : close + COMMENT_MARK.length;
}

function startOf({ bMarks, tShift }: StateBlock, line: number): number {
  return bMarks[line] + tShift[line];
}
