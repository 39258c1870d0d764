import { CharacterClass, classAt } from './scan/characters';

export interface PhraseMatch {
  readonly phrase: string;
  /** How many words it replaces. */
  readonly length: number;
}

/** `learning` + `rate` gives `learning rate`; 软件 + 包 gives 软件包. */
export function joinWords(first: string, second: string): string {
  const isUnspaced = isIdeographAt(first, first.length - 1) && isIdeographAt(second, 0);
  return isUnspaced ? first + second : `${first} ${second}`;
}

export function isIdeographAt(word: string, index: number): boolean {
  return classAt(word, index) === CharacterClass.Ideograph;
}

/** Finds phrases by their spelling, so it does not matter where the segmenter cut a Chinese term. */
export class PhraseMatcher {
  private readonly phrases: ReadonlySet<string>;
  private readonly beginnings = new Set<string>();

  constructor(phrases: readonly string[]) {
    this.phrases = new Set(phrases);
    for (const phrase of phrases) {
      for (let end = 1; end < phrase.length; end++) {
        if (phrase[end] === ' ' || isIdeographAt(phrase, end)) this.beginnings.add(phrase.slice(0, end));
      }
    }
  }

  canBegin(word: string): boolean {
    return this.beginnings.has(word);
  }

  /** The longest phrase that starts with `first`. `wordAfter(n)` is the nth next word, if it may be joined. */
  longestFrom(first: string, wordAfter: (distance: number) => string | undefined): PhraseMatch | undefined {
    let longest: PhraseMatch | undefined;
    for (let joined = first, length = 1; this.canBegin(joined); ) {
      const next = wordAfter(length++);
      if (next === undefined) break;
      joined = joinWords(joined, next);
      if (this.phrases.has(joined)) longest = { phrase: joined, length };
    }
    return longest;
  }
}
