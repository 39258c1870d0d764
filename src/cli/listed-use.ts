import { relative } from 'node:path';
import type { Excerpt } from '../queries/explore';
import { onOneLine } from './output';

/** A use as a row of text, or in JSON as its place. Cells, lines and columns count from 1. */
export interface ListedUse {
  readonly row: string;
  toJSON(): { file: string; cell?: number; line: number; column: number };
}

export function listedUse({ use, before, word, after }: Excerpt): ListedUse {
  const cell = use.cell === undefined ? undefined : use.cell + 1;
  const [line, column] = [use.line + 1, use.start + 1];
  const place = `${relative('.', use.path)}${cell ? `, cell ${cell}` : ''}:${line}:${column}`;
  return {
    row: onOneLine(`${place}: ${(before + word + after).replaceAll('\t', ' ')}`),
    toJSON: () => ({ file: use.path, cell, line, column }),
  };
}
