import { lineFinder } from '../../src/text/markup/lines';
import type { Section } from '../../src/text/markup/sections';
import { scanProse } from '../../src/text/scan/prose';
import { tokensOf } from '../../src/text/scan/tokenize';
import { Boundary } from '../../src/text/scan/tokens';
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

/** Each token, with the line of the file or cell that its section gives it. */
export function placedWords(sections: readonly Section[]): [word: string, line: number][] {
  return sections.flatMap(({ text, format, line = 0 }) => {
    const lineAt = lineFinder(text);
    return tokensOf(text, format).map((token): [string, number] => [token.text, line + lineAt(token.start)]);
  });
}

/** The words of each context in some prose, with a comma where no phrase may form. */
export function contextsOf(prose: string): string[] {
  const contexts: string[] = [];
  let strongest: number = Boundary.Context;
  scanProse(prose, 0, prose.length, {
    token(text, start, end) {
      if (strongest === Boundary.Context) contexts.push('');
      else contexts[contexts.length - 1] += strongest === -Infinity ? ' ' : ', ';
      contexts[contexts.length - 1] += text.slice(start, end);
      strongest = -Infinity;
    },
    boundary(boundary) {
      strongest = Math.max(strongest, boundary);
    },
  });
  return contexts;
}
