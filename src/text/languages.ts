import { basename, extname } from 'node:path';

export type Delimiters = readonly [open: string, close: string];

/** As much of a language's syntax as it takes to tell names from comments and strings. */
export interface Language {
  readonly name: string;
  readonly lineComments: readonly string[];
  /** Documentation strings count as comments. */
  readonly blockComments: readonly Delimiters[];
  /** Each opens a string that the same character closes on the same line. */
  readonly quotes: string;
  /** The same, for strings that may span lines. */
  readonly multilineQuotes: string;
  /** Allowed within a name, besides letters, digits and `_`. */
  readonly nameCharacters: string;
  readonly keywords: readonly string[];
}

type Syntax = Omit<Language, 'name' | 'keywords'>;

const slashes: Syntax = {
  lineComments: ['//'],
  blockComments: [['/*', '*/']],
  quotes: `"'`,
  multilineQuotes: '',
  nameCharacters: '',
};
const hashes: Syntax = { ...slashes, lineComments: ['#'], blockComments: [] };

const byExtension = new Map<string, Language>();

function define(name: string, extensions: string, syntax: Syntax, keywords: string): void {
  const language = { name, ...syntax, keywords: keywords.split(/\s+/) };
  for (const extension of extensions.split(' ')) byExtension.set(extension, language);
}

define(
  'javascript',
  'js jsx mjs cjs ts tsx mts cts',
  { ...slashes, multilineQuotes: '`', nameCharacters: '$' },
  `abstract any as async await boolean break case catch class const continue declare default delete do else
  enum export extends false finally for from function if implements import in instanceof interface keyof let
  namespace never new null number of private protected public readonly return static string super switch this
  throw true try typeof undefined unknown var void while yield`,
);
define(
  'python',
  'py pyi pyx',
  {
    ...hashes,
    blockComments: [
      ['"""', '"""'],
      ["'''", "'''"],
    ],
  },
  `False None True and as assert async await break class continue def del elif else except finally for from
  global if import in is lambda nonlocal not or pass raise return self try while with yield`,
);
define(
  'go',
  'go',
  { ...slashes, multilineQuotes: '`' },
  `break case chan const continue default defer else fallthrough false for func go goto if import interface map
  nil package range return select struct switch true type var`,
);
define(
  'c',
  'c h',
  slashes,
  `NULL break case char const continue default define do double else endif enum extern false float for goto if
  ifdef ifndef include inline int long return short signed sizeof static struct switch true typedef union
  unsigned void volatile while`,
);

/** The programming language of a file, or `undefined` for prose. */
export function languageOf(path: string): Language | undefined {
  return byExtension.get(extname(basename(path)).slice(1).toLowerCase());
}

export function keywordsOf(languageName: string): readonly string[] {
  return [...byExtension.values()].find(({ name }) => name === languageName)?.keywords ?? [];
}
