// Regular expressions that mean the same to JavaScript in Unicode mode and to PCRE2: the Search view uses both.

/** `\b` will not do: to PCRE2 there is none around `apt` in 使用apt命令, and to JavaScript there is one in `café`. */
const WORD_CHARACTER = String.raw`[\p{Ll}\p{Lu}\d_]`;
const STARTS_AS_WORD = new RegExp(`^${WORD_CHARACTER}`, 'u');
const ENDS_AS_WORD = new RegExp(`${WORD_CHARACTER}$`, 'u');

/** The ways in which the files may spell a word of the model, letter case aside. A phrase may wrap. */
export function spellingPattern(word: string): string {
  return word
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replaceAll("'", "['’]")
    .replaceAll(' ', String.raw`[\s\n]+`);
}

/** Matches any of the words as a whole, when letter case is ignored. Chinese matches anywhere. */
export function searchPattern(words: readonly string[]): string {
  const groups = new Map<string, string[]>();
  // The longest first, so that a phrase wins over its first word.
  for (const word of [...new Set(words)].sort((a, b) => b.length - a.length)) {
    const before = STARTS_AS_WORD.test(word) ? `(?<!${WORD_CHARACTER})` : '';
    const after = ENDS_AS_WORD.test(word) ? `(?!${WORD_CHARACTER})` : '';
    const frame = `${before}(?:…)${after}`;
    groups.set(frame, [...(groups.get(frame) ?? []), spellingPattern(word)]);
  }
  return [...groups].map(([frame, patterns]) => frame.replace('…', () => patterns.join('|'))).join('|');
}
