import { textBlocks } from '../corpus/text-blocks';
import { filesOf } from '../corpus/word-files';
import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import { codeOf } from '../runtime/errors';
import { entryOf } from './lookup';
import { spellingPattern } from './search-pattern';
import { wordAt } from './word-at';

/** Lines and columns count from 0. */
export interface Use {
  readonly path: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
  /** The whole line. */
  readonly text: string;
}

/** Lines that use a word, from the files as they are now, spread over as many files as the model lists. */
export function findUses(model: Model, word: string, limit: number): Use[] {
  const entry = entryOf(model, word);
  if (!model.training || entry === ABSENT) return [];
  const { files, lexicon, report } = model.training;
  const paths = Array.from(filesOf(lexicon.wordFiles, entry), (index) => files[index].path);
  const uses: Use[] = [];
  for (const [index, path] of paths.entries()) {
    const share = Math.ceil((limit - uses.length) / (paths.length - index));
    if (share === 0) break;
    const enough = uses.length + share;
    for (const use of usesInFile(model, word, entry, path, report.settings.encoding)) {
      if (uses.push(use) === enough) break;
    }
  }
  return uses;
}

function* usesInFile(
  model: Model,
  word: string,
  entry: number,
  path: string,
  encoding: string,
): Generator<Use> {
  const candidates = new RegExp(spellingPattern(word), 'gi');
  for (const [line, text] of numberedLines(path, encoding)) {
    for (const { index } of text.matchAll(candidates)) {
      const span = wordAt(model, { fileName: path, line: text, character: index });
      if (!span || entryOf(model, span.word) !== entry) continue;
      yield { path, line, start: span.start, end: span.end, text };
      break;
    }
  }
}

/** A file that has gone since training has no lines. */
function* numberedLines(path: string, encoding: string): Generator<[number, string]> {
  let line = 0;
  try {
    for (const block of textBlocks(path, encoding)) {
      const lines = block.split(/\r\n|\r|\n/);
      for (const [offset, text] of lines.entries()) yield [line + offset, text];
      line += lines.length - 1;
    }
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
  }
}
