/** Which files use the entries of a lexicon. Files are indexes into the walk's files. */
export interface Places {
  /** Those that use the entry most come first. */
  filesOf(entry: number, most: number): number[];
  /** Where a term of several words may stand, the likeliest first. Each word is given as the entries it may be. */
  filesOfTerm(words: readonly (readonly number[])[], most: number): number[];
  /** How many files use a word that has a vector. */
  spreadOf(id: number): number;
}
