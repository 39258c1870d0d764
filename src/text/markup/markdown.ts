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

let parser: InstanceType<typeof MarkdownIt> | undefined;

export function markdownSections(markdown: string): Section[] {
  const [frontMatter = '', , fields = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const values = Array.from(fields.matchAll(READABLE_FIELD), ([, value]) => value + PARAGRAPH_BREAK);
  parser ??= new MarkdownIt({ html: true });
  const [prose, ...snippets] = htmlSections(parser.render(markdown.slice(frontMatter.length)));
  return [proseSection(values.join('') + prose.text.replace(EXTENSIONS, GAP)), ...snippets];
}
