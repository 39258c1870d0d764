import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makeWorkspace } from '../support/workspace';

/** Many words with one use each: quick to train, and slow enough to write that a fault can land midway. */
export const bulkyModel = {
  settings: { tokens: 'whitespace', minCount: 1, sample: 0, epochs: 1, dimensions: 512, threads: 1 } as const,
  makeText(words = 5000): string {
    return makeWorkspace({ 'words.txt': Array.from({ length: words }, (_, id) => `w${id}`).join(' ') });
  },
};

/** How much of a new file has been written in this folder. */
export function temporaryBytes(folder: string): number {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.tmp'))
    .reduce((sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0), 0);
}
