import MarkdownIt from 'markdown-it';
import { htmlSections } from './html';
import { GAP, PARAGRAPH_BREAK, proseSection, type Section } from './sections';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=[\w#"'-]+ ?[:=]|#)([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const READABLE_FIELD = /^(?:title|subtitle|description|summary|abstract|tags|keywords) ?[:=](.*)/gm;

/** Common additions to Markdown, which the parser leaves in the text. */
const EXTENSIONS = new RegExp(
  [
    // Formulas, but not two prices in one line.
    /\$\$[^$]*\$\$|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)|\\[a-zA-Z]+/,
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

let parser: InstanceType<typeof MarkdownIt> | undefined;

export function markdownSections(markdown: string): Section[] {
  const [frontMatter = '', , fields = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const values = Array.from(fields.matchAll(READABLE_FIELD), ([, value]) => value + PARAGRAPH_BREAK);
  const pages = piecesOf(markdown.slice(frontMatter.length)).map((piece) => htmlSections(render(piece)));
  const prose = pages.map(([{ text }]) =>
    text.replace(EXTENSIONS, GAP).replace(BETWEEN_ROWS, PARAGRAPH_BREAK),
  );
  return [proseSection([...values, ...prose].join('')), ...pages.flatMap((sections) => sections.slice(1))];
}

function render(markdown: string): string {
  if (!parser) {
    parser = new MarkdownIt({ html: true }).disable('table');
    // Targets are not read, and one definition could be copied into any number of links.
    Object.assign(parser.renderer.rules, { link_open: () => '<a>', image: () => '<img>' });
  }
  return parser.render(markdown);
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
