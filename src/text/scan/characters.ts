/** Bit flags, so that one test can ask for several. */
export enum CharacterClass {
  Letter = 1,
  Digit = 2,
  Underscore = 4,
  /** A letter of any script that is written without spaces: Chinese, Japanese, Thai, Lao, Khmer, Burmese. */
  Unspaced = 8,
  Space = 16,
  Other = 32,
  /** Accents, the soft hyphen and the joiners: they continue a word, but begin none. */
  Mark = 64,
}

const patterns: readonly [RegExp, CharacterClass][] = [
  [/\p{sc=Han}|(?=\p{L})[\p{scx=Hiragana}\p{scx=Katakana}]/u, CharacterClass.Unspaced],
  [/(?=\p{L})[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u, CharacterClass.Unspaced],
  [/\p{L}/u, CharacterClass.Letter],
  [/\p{M}|\u00ad|\u200c|\u200d/u, CharacterClass.Mark],
  [/\p{Nd}/u, CharacterClass.Digit],
  [/_/, CharacterClass.Underscore],
  [/\s/, CharacterClass.Space],
];

const classOfUnit = new Uint8Array(0x10000);

/** Both halves of a surrogate pair have the class of the character that they form. */
export function classAt(text: string, index: number): CharacterClass {
  return classOfUnit[text.charCodeAt(index)] || classifyAt(text, index);
}

/** The index of the first character from `start` that is in none of `classes`, or `end`. */
export function skipClasses(text: string, start: number, end: number, classes: number): number {
  let at = start;
  while (at < end && classAt(text, at) & classes) at++;
  return at;
}

function classifyAt(text: string, index: number): CharacterClass {
  const unit = text.charCodeAt(index);
  const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
  const start = isSurrogate && unit >= 0xdc00 ? index - 1 : index;
  const character = text.slice(start, start + (isSurrogate ? 2 : 1));
  const found = patterns.find(([pattern]) => pattern.test(character))?.[1] ?? CharacterClass.Other;
  if (!isSurrogate) classOfUnit[unit] = found;
  return found;
}
