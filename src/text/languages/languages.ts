import { basename, extname } from 'node:path';
import { compiledLanguages } from './compiled';
import { configurationLanguages, declarativeLanguages } from './declarative';
import { functionalLanguages } from './functional';
import { scriptingLanguages } from './scripting';
import { type Syntax, slashes } from './syntax';

export interface Language extends Syntax {
  readonly name: string;
  readonly keywords: readonly string[];
}

/** For a snippet that does not name its language. */
export const genericCode: Language = {
  ...slashes,
  name: 'generic',
  lineComments: ['// ', '# '],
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
  for (const extension of wordsOf(definition.extensions)) byExtension.set(extension, language);
  for (const file of wordsOf(definition.files)) byFileName.set(file, language);
  for (const alias of [name, ...wordsOf(definition.aliases)]) byName.set(alias, language);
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

export function isConfiguration({ name }: Language): boolean {
  return name in configurationLanguages;
}

export function keywordsOf(languageName: string): readonly string[] {
  return byName.get(languageName)?.keywords ?? [];
}

function wordsOf(list = ''): string[] {
  return list.match(/\S+/g) ?? [];
}
