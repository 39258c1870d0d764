/** What ends a word for the readers of vector files, or has no form in UTF-8. */
const UNWRITABLE = /[\0\t-\r \p{Surrogate}]|^$/gu;

/** The place before what a spreadsheet would run as a function or a command. `-1` and `@name` are harmless. */
const BEFORE_FORMULA = /^(?="?[=+@-].*\w[(|!])/s;

/** The Projector also skips a line that is blank to `trim`, which would shift every later label. */
export const UNWRITABLE_LABEL = new RegExp(`${UNWRITABLE.source}|^\\s+$|${BEFORE_FORMULA.source}`, 'gsu');

/**
 * Spells words so that each reads back as one word, distinct from the rest. A space becomes `_`. Words that
 * need no change keep their spelling, and a changed word gains `_` at its end until it is unique.
 */
export function spellForExport(words: readonly string[], unwritable: RegExp = UNWRITABLE): string[] {
  let taken: Set<string> | undefined;
  return words.map((word) => {
    let spelling = word.replace(unwritable, '_');
    if (spelling === word) return word;
    taken ??= new Set(words);
    while (taken.has(spelling)) spelling += '_';
    taken.add(spelling);
    return spelling;
  });
}
