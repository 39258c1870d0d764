import type { Section } from '../../src/text/markup/sections';
import { tokensOf } from '../../src/text/scan/tokenize';
import { isSymbol } from '../../src/text/spelling';

/** The words that training gets from some sections: those of prose, and those of each language's code. */
export function wordsByFormat(sections: readonly Section[]): Record<string, string> {
  const found: Record<string, string[]> = {};
  for (const { text, format } of sections) {
    for (const token of tokensOf(text, format)) {
      if (isSymbol(token.text)) continue;
      const key = token.isCode && typeof format === 'object' ? format.name : 'prose';
      found[key] = [...(found[key] ?? []), token.text];
    }
  }
  return Object.fromEntries(Object.entries(found).map(([key, words]) => [key, words.join(' ')]));
}
