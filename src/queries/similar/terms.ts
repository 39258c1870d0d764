/** The words between two operators of a query. */
export interface Term {
  readonly text: string;
  readonly sign: 1 | -1;
}

const SIGNS: Readonly<Record<string, 1 | -1>> = { '+': 1, '＋': 1, '-': -1, '−': -1, '－': -1, '–': -1 };

/** A plus anywhere; a minus only where it cannot be a hyphen: at a word's start or end, or beside Chinese. */
const OPERATOR = /([+＋−－]|^[-–]|[-–]$|(?<=\p{sc=Han})[-–]|[-–](?=\p{sc=Han}))/u;

/** Splits `king - man + woman`. What `isWord` knows, such as `c++` or `--force`, is never taken apart. */
export function parseTerms(query: string, isWord: (text: string) => boolean): Term[] {
  if (isWord(query)) return [{ text: query, sign: 1 }];
  const terms: Term[] = [];
  let sign: 1 | -1 = 1;
  let words: string[] = [];
  const endTerm = (): void => {
    if (words.length > 0) terms.push({ text: words.join(' '), sign });
    words = [];
  };
  const pieces = query.split(/\s+/).flatMap((chunk) => (isWord(chunk) ? [chunk] : chunk.split(OPERATOR)));
  for (const piece of pieces) {
    if (Object.hasOwn(SIGNS, piece)) {
      endTerm();
      sign = SIGNS[piece];
    } else if (piece !== '') words.push(piece);
  }
  endTerm();
  return terms;
}
