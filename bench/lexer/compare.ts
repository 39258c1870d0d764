import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { Language, type Node, Parser } from '@vscode/tree-sitter-wasm';
import { languageOf } from '../../src/text/languages/languages';
import { tokensOf } from '../../src/text/scan/tokenize';

/** The C++ grammar reads C too. */
const GRAMMARS: Record<string, string> = {
  '.c': 'cpp',
  '.h': 'cpp',
  '.cpp': 'cpp',
  '.cs': 'c-sharp',
  '.go': 'go',
  '.java': 'java',
  '.js': 'javascript',
  '.jsx': 'javascript',
  '.php': 'php',
  '.py': 'python',
  '.rb': 'ruby',
  '.rs': 'rust',
  '.sh': 'bash',
  '.ts': 'typescript',
  '.tsx': 'tsx',
};

/** Nodes whose words are not names, except in a child that is `CODE`. */
const TEXT =
  /comment|string(?!_type)|regex|heredoc_(?:body|beginning|start|end)|nowdoc|jsx_text|character|char_literal|rune|number|integer_literal|int_literal|float(?:_literal|ing_point_literal)|real_literal|^integer$|^float$|escape_sequence|format_specifier|^type_conversion$|hash_bang|shebang|bare_symbol|delimited_symbol/;
const CODE = /interpolation$|substitution|expansion|format_expression|variable_name|member_access/;
/** What the parser could not read, or does not look into, such as the body of a C macro. */
const UNJUDGED = /^(?:ERROR|preproc_arg|system_lib_string|text)$/;
const WORD = /(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*/gu;

enum Verdict {
  Code,
  Text,
  Unjudged,
}

/** The offsets of a file's identifiers. Keywords are left out, as they would only flatter the result. */
export interface Comparison {
  readonly agreed: number[];
  /** Found by the parser alone. */
  readonly missed: number[];
  /** Found by the lexer alone. */
  readonly invented: number[];
  readonly unjudged: number[];
}

const parsers = new Map<string, Parser>();

export function grammarOf(path: string): string | undefined {
  return GRAMMARS[extname(path)];
}

/** Sets the lexer against tree-sitter on a file that has a grammar. */
export async function compareWithParser(path: string, text: string): Promise<Comparison> {
  const language = languageOf(path);
  const tree = (await parserOf(grammarOf(path) as string)).parse(text);
  if (!language || !tree) throw new Error(`${path} cannot be parsed.`);
  const verdicts = new Uint8Array(text.length);
  judge(tree.rootNode, Verdict.Code, verdicts);
  tree.delete();

  const lexed = new Uint8Array(text.length);
  for (const { isCode, start, end } of tokensOf(text, language))
    if (isCode && start >= 0) lexed.fill(1, start, end);

  const keywords = new Set(language.keywords);
  const comparison: Comparison = { agreed: [], missed: [], invented: [], unjudged: [] };
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (keywords.has(word)) continue;
    const isLexed = lexed.subarray(index, index + word.length).includes(1);
    const verdict = verdicts[index + word.length - 1];
    if (verdict === Verdict.Code) comparison[isLexed ? 'agreed' : 'missed'].push(index);
    else if (isLexed) comparison[verdict === Verdict.Text ? 'invented' : 'unjudged'].push(index);
  }
  return comparison;
}

async function parserOf(grammar: string): Promise<Parser> {
  if (parsers.size === 0) await Parser.init();
  let parser = parsers.get(grammar);
  if (!parser) {
    parser = new Parser();
    parser.setLanguage(
      await Language.load(
        createRequire(__filename).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`),
      ),
    );
    parsers.set(grammar, parser);
  }
  return parser;
}

function judge(node: Node, inherited: Verdict, verdicts: Uint8Array): void {
  const verdict = verdictOf(node.type) ?? inherited;
  if (verdict !== inherited) verdicts.fill(verdict, node.startIndex, node.endIndex);
  if (verdict === Verdict.Unjudged) return;
  for (const child of node.namedChildren) if (child) judge(child, verdict, verdicts);
}

function verdictOf(type: string): Verdict | undefined {
  if (UNJUDGED.test(type)) return Verdict.Unjudged;
  if (CODE.test(type) || type === 'identifier' || type === 'template_type') return Verdict.Code;
  return TEXT.test(type) ? Verdict.Text : undefined;
}
