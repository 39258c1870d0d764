import { basename, extname } from 'node:path';
import { compiledLanguages } from './compiled';
import { configurationLanguages, declarativeLanguages } from './declarative';
import { functionalLanguages } from './functional';
import { blockComment, lineComment, QUOTES } from './literals';
import { scriptingLanguages } from './scripting';
import type { Syntax } from './syntax';

export interface Language extends Syntax {
  readonly name: string;
  readonly keywords: readonly string[];
}

/** For a snippet that does not name its language. */
export const genericCode: Language = {
  name: 'generic',
  literals: [lineComment('// '), lineComment('# '), blockComment('/*', '*/'), ...QUOTES],
  keywords: wordsOf(
    'class const def else false for function if import in let new null return true var while',
  ),
};

const byExtension = new Map<string, Language>();
const byFileName = new Map<string, Language>();
const byName = new Map([[genericCode.name, genericCode]]);

for (const [name, definition] of Object.entries({
  ...compiledLanguages,
  ...scriptingLanguages,
  ...functionalLanguages,
  ...declarativeLanguages,
  ...configurationLanguages,
})) {
  const language = { name, ...definition.syntax, keywords: [...new Set(wordsOf(definition.keywords))] };
  const { dialect } = definition;
  const languageFor = (key: string): Language =>
    dialect && wordsOf(dialect.of).includes(key)
      ? { name, ...dialect.syntax, keywords: language.keywords }
      : language;
  for (const extension of wordsOf(definition.extensions)) byExtension.set(extension, languageFor(extension));
  for (const file of wordsOf(definition.files)) byFileName.set(file, languageFor(file));
  for (const alias of [name, ...wordsOf(definition.aliases)]) byName.set(alias, languageFor(alias));
}

const SHEBANG = /^#! ?\S*\/(?:env +(?:-\S+ +){0,9})?([a-z]+)/i;

/** The programming language of a file, by its name or else by the `#!` that `text` starts with. */
export function languageOf(path: string, text = ''): Language | undefined {
  const name = basename(path).toLowerCase();
  return (
    byFileName.get(name) ??
    byExtension.get(extname(name).slice(1)) ??
    languageNamed(SHEBANG.exec(text)?.[1] ?? '') ??
    // As in `Dockerfile.dev` and `Makefile.am`.
    languageNamed(/^(dockerfile|makefile)\.(?!md$)/.exec(name)?.[1] ?? '')
  );
}

/** The language that a code fence, a notebook or a `#!` line names. */
export function languageNamed(name: string): Language | undefined {
  const key = name.toLowerCase();
  return byName.get(key) ?? byExtension.get(key) ?? byName.get(key.replace(/\d$/, ''));
}

export function extensionOf(languageName: string): string | undefined {
  const language = languageNamed(languageName);
  return [...byExtension].find(([, some]) => some === language)?.[0];
}

export function isConfiguration({ name }: Language): boolean {
  return name in configurationLanguages;
}

export function keywordsOf(languageName: string): readonly string[] {
  return byName.get(languageName)?.keywords ?? [];
}

function wordsOf(list = ''): string[] {
  return list.match(/\S+/g) ?? [];
}
