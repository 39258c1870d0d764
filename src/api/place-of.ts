import type { Excerpt } from '../queries/explore';

/** A use as people and scripts read it: cells, lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly cell?: number;
  readonly line: number;
  readonly column: number;
}

export function placeOf({ use: { path, cell, line, start } }: Excerpt): Place {
  return { file: path, ...(cell !== undefined && { cell: cell + 1 }), line: line + 1, column: start + 1 };
}
