/** The least that most sites accept. Shorter words with digits are terms: `sha256`, `ed25519`, `float32`. */
const LONG_STRETCH = /[\p{LC}\d]{8,}/gu;
/** One digit within a word is a pun: `word2vec`. */
const TELLING_DIGITS = /\p{LC}.*\d$|\p{LC}.*\d.*\d/u;
const WORD_AND_YEAR = /\p{LC}{6}[_-]\d{4}/u;
/** Four times in a row, a capital follows within three letters. The parts of a name are longer. */
const SCRAMBLED = /(?:[a-z][A-Z]{1,2}[a-z]??){4}/;

/** `Wombatbx42`, `sunflower-2019`, `Tr0ub4dor`, `xKqTzmWpRb`. */
export function isPasswordShaped(word: string): boolean {
  if (isScrambled(word)) return true;
  if (!/\d/.test(word)) return false;
  return WORD_AND_YEAR.test(word) || (word.match(LONG_STRETCH) ?? []).some((run) => TELLING_DIGITS.test(run));
}

/** The one shape that folding would hide. */
export function isScrambled(word: string): boolean {
  return SCRAMBLED.test(word);
}
