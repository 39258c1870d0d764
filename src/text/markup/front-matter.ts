import { PARAGRAPH_BREAK } from '../scan/prose';
import { type Terms, WIKI_LINK } from './terms';

const FENCED = /^(---|\+\+\+)[ \t]*\n([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const FIELD = /^([^\s:=#-][^\s:=]*(?: [^\s:=]+){0,3}) *(?::(?!\S)|=)(.*)/s;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
/** Indented, an item of a list, or a bracket of a list or of a TOML table. */
const CONTINUATION = /^(?:\s|-(?!\S)|[\]}]|\[\S+\]$)/;

const TEXT_FIELD = /^(?:title|subtitle|description|summary|abstract)$/i;
const TERM_FIELD = /^(?:alias(?:es)?|tags?|keywords|categories)$/i;
const LIST_ITEM = /[^\s,"[\]#'-][^,"[\]#]*/g;

/** The settings at the top of a document. Empty if there are none, as when its first line is a rule. */
export function frontMatterOf(markdown: string): string {
  const [whole = '', fence, content = ''] = FENCED.exec(markdown) ?? [];
  if (fence !== '---') return whole;
  const lines = content.split('\n').filter((line) => !BLANK_OR_COMMENT.test(line));
  const isSettings =
    FIELD.test(lines[0] ?? '') && lines.every((line) => FIELD.test(line) || CONTINUATION.test(line));
  return isSettings ? whole : '';
}

/** The fields that are the writer's own words, and the links of any other, each on its line. */
export function textOfFrontMatter(frontMatter: string, terms: Terms): string {
  let key = '';
  const textOfLine = (line: string): string => {
    const field = FIELD.exec(line);
    if (field) key = field[1];
    const value = field?.[2] ?? line;
    const start = field ? PARAGRAPH_BREAK : '';
    if (TEXT_FIELD.test(key)) return start + value;
    if (TERM_FIELD.test(key))
      return start + (value.match(LIST_ITEM) ?? []).map((item) => terms.tag(item)).join('');
    return (
      start + Array.from(value.matchAll(WIKI_LINK), ([, target, label]) => terms.link(target, label)).join('')
    );
  };
  return frontMatter.split('\n').map(textOfLine).join('\n') + PARAGRAPH_BREAK;
}
