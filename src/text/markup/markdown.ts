import { PARAGRAPH_BREAK } from '../scan/prose';
import { htmlSections } from './html';
import { countLineFeeds, LineWriter, lineFinder, replaceKeepingLines } from './lines';
import { markdownAsHtml } from './markdown-html';
import { GAP, type Section } from './sections';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=[\w#"'-]+ ?[:=]|#)([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const READABLE_FIELD = /^(?:title|subtitle|description|summary|abstract|tags|keywords) ?[:=](.*)/gm;

/** Common additions to Markdown, which the parser leaves in the text. */
const EXTENSIONS = new RegExp(
  [
    // Formulas, but not two prices in one line.
    /\$\$[^$]*\$\$|\$[^\s$](?:[^$\n\u2028\u2029]*[^\s$])?\$(?!\d)|\\[a-zA-Z]+/,
    // Footnote marks, ticked tasks, callouts and embedded pictures.
    /\[(?:\^[\w-]+|[xX]|![a-zA-Z]+|TOC)\]|!\[\[[^[\]]*\]\]/,
    /^(?::::|!!!|\?\?\?) ?\w+/,
    // The imports of MDX.
    /^import .* from ['"].*/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gm',
);

/** A table is left as text, since the parser would fill in every cell that a row lacks. */
const BETWEEN_ROWS = /\|\n(?=\|)/g;

/** The parser can need hundreds of bytes for a character, so a longer document goes to it in pieces. */
const PIECE_LENGTH = 2 ** 19;

export function markdownSections(markdown: string): Section[] {
  const frontMatter = FRONT_MATTER.exec(markdown)?.[0] ?? '';
  const prose = new LineWriter();
  const lineAt = lineFinder(frontMatter);
  for (const { 1: value, index } of frontMatter.matchAll(READABLE_FIELD)) {
    prose.write(value + PARAGRAPH_BREAK, lineAt(index));
  }
  const headings: number[] = [];
  const snippets: Section[] = [];
  let line = countLineFeeds(frontMatter);
  for (const piece of piecesOf(markdown.slice(frontMatter.length))) {
    const [page, ...listings] = htmlSections(markdownAsHtml(piece));
    prose.write(withoutExtensions(page.text), line);
    for (const heading of page.headings ?? []) headings.push(line + heading);
    for (const listing of listings) snippets.push({ ...listing, line: line + (listing.line ?? 0) });
    line += countLineFeeds(piece);
  }
  return [{ text: prose.text, format: 'prose', headings }, ...snippets];
}

function withoutExtensions(text: string): string {
  return replaceKeepingLines(replaceKeepingLines(text, EXTENSIONS, GAP), BETWEEN_ROWS, PARAGRAPH_BREAK);
}

/** Each ends at the strongest break in its second half. */
function piecesOf(markdown: string): string[] {
  const pieces: string[] = [];
  let rest = markdown;
  while (rest.length > PIECE_LENGTH) {
    const breaks = ['\n\n#', '\n\n', '\n', ' '].map((mark) => rest.slice(0, PIECE_LENGTH).lastIndexOf(mark));
    const end = breaks.find((at) => at > PIECE_LENGTH / 2) ?? PIECE_LENGTH;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest];
}
