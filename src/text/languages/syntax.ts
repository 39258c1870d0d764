export type Delimiters = readonly [open: string, close: string];

/** As much of a language's syntax as it takes to tell names from comments and strings. */
export interface Syntax {
  readonly lineComments: readonly string[];
  /** Documentation strings count as comments. */
  readonly blockComments: readonly Delimiters[];
  /** Each opens a string that the same character closes on the same line. */
  readonly quotes: string;
  /** The same, for strings that may span lines. */
  readonly multilineQuotes: string;
  /** Allowed within a name, besides letters, digits and `_`. */
  readonly nameCharacters: string;
}

/** A row of the table of languages. Each list is a string of words between white space. */
export interface Definition {
  readonly extensions: string;
  /** Whole file names, in lower case. */
  readonly files?: string;
  /** Its interpreters and Markdown fence names, besides its own name and extensions. */
  readonly aliases?: string;
  readonly syntax: Syntax;
  /** Reserved words and literals. Types such as `uint32` are left out: they have neighbours worth knowing. */
  readonly keywords: string;
}

export type Definitions = Record<string, Definition>;

export const SLASH_STAR: Delimiters = ['/*', '*/'];
export const TRIPLE_QUOTES: Delimiters = ['"""', '"""'];
export const TRIPLE_APOSTROPHES: Delimiters = ["'''", "'''"];

export const slashes: Syntax = {
  lineComments: ['//'],
  blockComments: [SLASH_STAR],
  quotes: `"'`,
  multilineQuotes: '',
  nameCharacters: '',
};

export const hashes: Syntax = { ...slashes, lineComments: ['#'], blockComments: [] };

export const dashes: Syntax = { ...hashes, lineComments: ['--'] };

/** For languages that ignore letter case: the spellings in which people write these keywords. */
export function inAnyCase(keywords: string): string {
  const capitalised = keywords.replace(/\b[a-z]/g, (initial) => initial.toUpperCase());
  return `${keywords} ${keywords.toUpperCase()} ${capitalised}`;
}
