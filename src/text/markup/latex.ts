import { GAP, PARAGRAPH_BREAK, proseSection, type Section, snippetSections } from './sections';

const anyOf = (list: string): string => `(?:${list.split(/\s+/).join('|')})`;

const COMMENT = /(?<!\\)%.*\n?/g;
/** With one level of braces inside. */
const ARGUMENT = String.raw`\{(?:[^{}]|\{[^{}]{0,500}\}){0,500}\}`;
const OPTIONS = String.raw`\[[^[\]]{0,200}\]`;

const CODE_ENVIRONMENT = anyOf('verbatim Verbatim lstlisting minted');
const UNREAD_ENVIRONMENT =
  anyOf(`align alignat comment displaymath eqnarray equation gather math multline picture
  thebibliography tikzpicture`);
/** Commands whose arguments are labels, paths, lengths or definitions. */
const UNREAD_COMMAND = anyOf(`[a-zA-Z]{0,10}cite[a-z]{0,10} (?:auto|c|C|eq|page|name|v)?ref label url
  begin end input include includegraphics bibliography bibliographystyle addbibresource documentclass usepackage
  (?:re)?new(?:command|environment|theorem) set(?:length|counter) [hv]space color (?:this)?pagestyle index`);
/** Commands whose first argument is no text, though their second is. */
const SECOND_IS_TEXT = anyOf('href textcolor colorbox');
const HEADING = anyOf('part chapter (?:sub){0,2}section paragraph caption title item par');

const ACCENTS: Record<string, string> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '"': '\u0308',
};

/** Applied in this order. */
const REWRITES: readonly [RegExp, string][] = [
  [/\\\\(?:\[\w+\])?|\\\$/g, ' '],
  [
    /\$\$[^$]*\$\$|\$[^$]{1,1000}\$|\\\[(?:[^\\]|\\[^[\]]){0,2000}\\\]|\\\((?:[^\\]|\\[^()]){0,1000}\\\)/g,
    GAP,
  ],
  [/\\(?=(?:begin|end)\{)/g, `${PARAGRAPH_BREAK}\\`],
  [new RegExp(String.raw`\\${UNREAD_COMMAND}\b\*?(?:${OPTIONS}|${ARGUMENT}){0,5}`, 'g'), GAP],
  [new RegExp(String.raw`\\${SECOND_IS_TEXT}${ARGUMENT}`, 'g'), ''],
  [new RegExp(String.raw`\\${HEADING}\b\*?(${ARGUMENT})?`, 'g'), `${PARAGRAPH_BREAK}$1${PARAGRAPH_BREAK}`],
  [/\}\{|~|\\(?:footnote|thanks)\b/g, ' '],
  [/\\[a-zA-Z@]+(?![a-zA-Z@{])/g, ' '],
  [/\\[a-zA-Z@]+|\\-|\\(?=_)|[{}]/g, ''],
];

export function latexSections(latex: string): Section[] {
  const snippets: Section[] = [];
  const body = latex.slice(Math.max(0, latex.indexOf('\\begin{document}')));
  const withoutCode = replaceEnvironments(body, CODE_ENVIRONMENT, (content) => {
    const [, settings = '', code] = /^(.*\n)?([\s\S]*)/.exec(content) as RegExpExecArray;
    snippets.push(...snippetSections(code, /(?:language=|\{)([\w+#]+)/.exec(settings)?.[1]));
    return PARAGRAPH_BREAK;
  });
  const text = replaceEnvironments(withoutCode.replace(COMMENT, ''), UNREAD_ENVIRONMENT, () => GAP).replace(
    /\\([`'^~"])(?:\{\\?([a-zA-Z])\}|([a-zA-Z]))/g,
    (_, accent: string, braced?: string, bare?: string) => `${braced ?? bare}${ACCENTS[accent]}`.normalize(),
  );
  const prose = REWRITES.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
  return [proseSection(prose), ...snippets];
}

/** An environment that is never closed runs to the end. */
function replaceEnvironments(latex: string, names: string, replace: (content: string) => string): string {
  const environment = new RegExp(String.raw`\\begin\{(${names}\*?)\}([\s\S]*?)(?:\\end\{\1\}|$)`, 'g');
  return latex.replace(environment, (_whole, _name, content: string) => replace(content));
}
