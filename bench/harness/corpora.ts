import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { cachedFolder } from './cache';
import { debianPackage } from './debian';

/** Each gives the path of prepared text: lower-case words between spaces, a sentence a line. */
export const corpora = {
  /** The GNU Collaborative International Dictionary of English. Defaults are tuned on it. */
  gcide: (): string => preparedDictionary('gcide'),
  /** Princeton's WordNet 3.0. Only the warm start is tuned on it. */
  wordnet: (): string => preparedDictionary('wn'),
};

export type CorpusName = keyof typeof corpora;

const ENTRY_START = /\n(?=\S)/;
const PRONUNCIATION = /\\[^\\\n]*\\/g;
const BRACKETED_MARKUP = /\[(?:[^[\]]|\[[^[\]]*\])*\]/g;

/** The text of one of Debian's `dict-*` packages, as it is shipped. */
export function rawDictionary(name: string): string {
  const path = debianPackage(`dict-${name}`, `usr/share/dictd/${name}.dict.dz`);
  return gunzipSync(readFileSync(path)).toString('latin1');
}

function preparedDictionary(name: string): string {
  const file = `${name}.txt`;
  const prepared = cachedFolder(`corpora/${name}`, (folder) => {
    const lines = rawDictionary(name).split(ENTRY_START).map(wordsOfEntry).filter(Boolean);
    writeFileSync(join(folder, file), `${lines.join('\n')}\n`);
  });
  return join(prepared, file);
}

function wordsOfEntry(entry: string): string {
  const text = entry.replace(PRONUNCIATION, ' ').replace(BRACKETED_MARKUP, ' ').toLowerCase();
  return text.match(/[a-z]+/g)?.join(' ') ?? '';
}
