/** The slips that seldom make another real word: two letters swapped, one doubled, or one dropped from within. */
export function telltaleSlipsOf(word: string): Set<string> {
  const slips = new Set<string>();
  for (let at = 0; at < word.length; at++) {
    const [before, letter, after] = [word.slice(0, at), word[at], word.slice(at + 1)];
    slips.add(before + letter + letter + after);
    if (after !== '') slips.add(before + after[0] + letter + after.slice(1));
    if (after !== '' && (at > 0 || after[0] === letter)) slips.add(before + after);
  }
  slips.delete(word);
  return slips;
}
