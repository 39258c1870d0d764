/** What ends a word for the readers of vector files, or has no form in UTF-8. */
const UNWRITABLE = /[\0\t-\r \p{Surrogate}]|^$/gu;

/**
 * Spells words so that each reads back as one word, distinct from the rest. A space becomes `_`. Words that
 * need no change keep their spelling, and a changed word gains `_` at its end until it is unique.
 */
export function spellForExport(words: readonly string[]): string[] {
  let taken: Set<string> | undefined;
  return words.map((word) => {
    let spelling = word.replace(UNWRITABLE, '_');
    if (spelling === word) return word;
    taken ??= new Set(words);
    while (taken.has(spelling)) spelling += '_';
    taken.add(spelling);
    return spelling;
  });
}
