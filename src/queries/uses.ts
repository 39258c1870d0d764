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
  /** In a notebook, the cell that `line` counts in. */
  readonly cell?: number;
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
  let lastLine = -1;
  for (const { line, text, character } of matchesIn(
    path,
    encoding,
    new RegExp(spellingPattern(word), 'gi'),
  )) {
    const span = line === lastLine ? undefined : wordAt(model, { fileName: path, line: text, character });
    if (!span || entryOf(model, span.word) !== entry) continue;
    lastLine = line;
    yield { path, line, start: span.start, end: span.end, text };
  }
}

type Match = Pick<Use, 'line' | 'text'> & { readonly character: number };

/** Searches whole blocks, which is far quicker than splitting them. A file that has gone since training has no match. */
function* matchesIn(path: string, encoding: string, pattern: RegExp): Generator<Match> {
  let line = 0;
  try {
    for (const rawBlock of textBlocks(path, encoding)) {
      const block = rawBlock.replace(/\r\n?/g, '\n');
      let lineStart = 0;
      let lineBreak = block.indexOf('\n');
      const moveTo = (index: number): void => {
        for (; lineBreak >= 0 && lineBreak < index; line++) {
          lineStart = lineBreak + 1;
          lineBreak = block.indexOf('\n', lineStart);
        }
      };
      for (const { index } of block.matchAll(pattern)) {
        moveTo(index);
        const text = block.slice(lineStart, lineBreak < 0 ? undefined : lineBreak);
        yield { line, text, character: index - lineStart };
      }
      moveTo(block.length);
    }
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
  }
}
