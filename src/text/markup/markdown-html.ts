import MarkdownIt, { type Token } from 'markdown-it';
import { HIDDEN_LINE_FEED } from '../scan/prose';
import { LineWriter, lineFinder } from './lines';

type Parser = InstanceType<typeof MarkdownIt>;
/** `offset` lies in the content of the token's block: at the token's start, or for text on its line. */
type InlineToken = Token & { offset?: number };

let sharedParser: Parser | undefined;

/** HTML in which each word is on the line that it has in the Markdown. */
export function markdownAsHtml(markdown: string): string {
  sharedParser ??= createParser();
  const parser = sharedParser;
  const html = new LineWriter();
  for (const token of parser.parse(markdown, {})) {
    const line = token.map?.[0];
    if (token.type === 'inline') writeInline(token, html, parser);
    else if (token.type === 'html_block') html.write(token.content, line);
    else if (token.tag === 'code') {
      const listing = parser.renderer.render([token], parser.options, {}).trimEnd();
      html.write(listing, (line ?? 0) + Number(token.type === 'fence'));
    } else html.write(token.hidden ? ' ' : tagOf(token), line);
  }
  return html.text;
}

function writeInline({ content, children, map }: Token, html: LineWriter, parser: Parser): void {
  const lineAt = lineFinder(content);
  for (const token of (children ?? []) as InlineToken[]) {
    html.write(inlineHtml(token, content, parser), (map?.[0] ?? 0) + lineAt(token.offset ?? 0));
  }
}

function inlineHtml(token: InlineToken, source: string, { utils }: Parser): string {
  switch (token.type) {
    case 'text':
      // A line feed here was written as an entity.
      return utils.escapeHtml(token.content.replaceAll('\n', ' '));
    case 'code_inline':
      return `<code>${utils.escapeHtml(codeOf(token, source))}</code>`;
    case 'html_inline':
      return token.content;
    case 'softbreak':
      return '\n';
    case 'hardbreak':
      return '<br>\n';
    default:
      return tagOf(token);
  }
}

/** From the source, since the parser turns line feeds into spaces, and may drop a space at each end. */
function codeOf({ offset = 0, markup, content }: InlineToken, source: string): string {
  const start = offset + markup.length;
  const end = source.indexOf(markup, start + content.length);
  return source.slice(start, end).replaceAll('\n', ` ${HIDDEN_LINE_FEED}`);
}

/** Without attributes: targets are not read, and one definition could be copied into any number of links. */
function tagOf({ tag, nesting }: Token): string {
  return nesting < 0 ? `</${tag}>` : `<${tag}>`;
}

function createParser(): Parser {
  const parser = new MarkdownIt({ html: true }).disable('table');
  // The parser itself gives positions only to blocks.
  parser.inline.State = class extends parser.inline.State {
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
  return parser;
}
