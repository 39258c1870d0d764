import { PARAGRAPH_BREAK } from '../scan/prose';
import { CODE_DIRECTIVES, textOfRole, UNREAD_DIRECTIVES } from './directives';
import { LineWriter, replaceKeepingLines } from './lines';
import { GAP, proseSection, type Section, snippetSections } from './sections';

const DIRECTIVE = /^\.\. +(?:\|[^|]+\| +)?([\w:.+-]+?) ?::(?: +|$)(.*)/;
const FOOTNOTE = /^\.\. +\[[^\]]+\](.*)/;
/** Link targets are written like comments. */
const COMMENT = /^(?:\.\.|__)(?: |$)/;
const FIELD = /^:([\w -]+):(?: |$)(.*)/;
/** Under a title, or between the rows of a table. */
const RULE = /^[-=~^"'`#*+_:. |]{3,}$/;
const UNDERLINE = /^([-=~^"'`#*+_:.])\1{2}\S*\s*$/;

const INTERPRETED_TEXT = /(?::([\w:+-]{1,40}):)?`([^`]+)`_{0,2}/g;
const SUBSTITUTION_OR_FOOTNOTE = /\|[\w-]+\|_{0,2}|\[[#*\w-]+\]_|(?<=[a-z])_\b(?<!_\w{0,40}_)/g;

/** reStructuredText, with the directives and roles of Sphinx. */
export function restructuredTextSections(text: string): Section[] {
  return new Reader(text.split('\n')).read();
}

export function looksLikeRestructuredText(text: string): boolean {
  return /^\.\. (?:[\w:-]+::|_[\w-]+:$)/m.test(text.slice(0, 10_000));
}

class Reader {
  private at = 0;
  private readonly snippets: Section[] = [];
  private readonly headings: number[] = [];
  /** Of the blocks that name none. */
  private defaultLanguage = '';
  private isAfterDirective = false;

  constructor(private readonly lines: readonly string[]) {}

  read(): Section[] {
    const prose = new LineWriter();
    while (this.at < this.lines.length) {
      const line = this.at++;
      const text = this.takeProse(this.lines[line]);
      if (text !== '' && this.isTitle(line)) this.headings.push(line);
      prose.write(line + 1 < this.lines.length ? `${text}\n` : text, line);
    }
    return [proseSection(withoutInlineMarkup(prose.text), this.headings), ...this.snippets];
  }

  /** The last row of a table is underlined too, but with gaps. */
  private isTitle(line: number): boolean {
    return UNDERLINE.test(this.lines[line + 1] ?? '');
  }

  /** The prose of a line. A block that the line introduces is taken with it. */
  private takeProse(line: string): string {
    const content = line.trim();
    const indent = indentOf(line);
    const field = FIELD.exec(content);
    if (field) return this.isAfterDirective && field[1] !== 'synopsis' ? '' : PARAGRAPH_BREAK + field[2];
    this.isAfterDirective = false;
    if (COMMENT.test(content)) return this.takeExplicitMarkup(content, indent);
    if (content.startsWith('>>> ')) {
      this.at--;
      this.addSnippet(
        this.at,
        this.takeWhile((next) => next.trim() !== ''),
      );
      return '';
    }
    if (content.endsWith('::')) this.addSnippet(this.at, this.takeBlock(indent + bulletWidthOf(content)));
    return RULE.test(content) ? '' : content;
  }

  private takeExplicitMarkup(content: string, indent: number): string {
    const footnote = FOOTNOTE.exec(content);
    if (footnote) return PARAGRAPH_BREAK + footnote[1];
    const [, name, argument] = DIRECTIVE.exec(content) ?? [];
    if (name === 'highlight') this.defaultLanguage = argument;
    if (CODE_DIRECTIVES.has(name)) {
      this.takeWhile((next) => FIELD.test(next.trim()));
      this.addSnippet(this.at, this.takeBlock(indent), name.includes('test') ? 'python' : argument);
    } else if (name === undefined || UNREAD_DIRECTIVES.has(name)) this.takeBlock(indent);
    else {
      this.isAfterDirective = true;
      return name === 'figure' ? '' : PARAGRAPH_BREAK + argument;
    }
    return '';
  }

  private addSnippet(line: number, code: string, language = ''): void {
    if (!code.trim()) return;
    for (const section of snippetSections(code, line, language || this.defaultLanguage))
      this.snippets.push(section);
  }

  private takeBlock(indent: number): string {
    const start = this.at;
    this.takeWhile((line) => line.trim() === '' || indentOf(line) > indent);
    // The blank line at its end still parts the paragraphs around it.
    if (this.at > start && this.lines[this.at - 1].trim() === '') this.at--;
    return this.lines.slice(start, this.at).join('\n');
  }

  private takeWhile(belongs: (line: string) => boolean): string {
    const start = this.at;
    while (this.at < this.lines.length && belongs(this.lines[this.at])) this.at++;
    return this.lines.slice(start, this.at).join('\n');
  }
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function bulletWidthOf(content: string): number {
  return /^(?:[-*+]|(?:\d+|#)[.)]) +/.exec(content)?.[0].length ?? 0;
}

function withoutInlineMarkup(text: string): string {
  const rest = text.replace(SUBSTITUTION_OR_FOOTNOTE, GAP).replaceAll('``', GAP);
  return replaceKeepingLines(rest, INTERPRETED_TEXT, (_, role = '', content) => textOfRole(role, content));
}
