import { CHUNK_BYTES } from '../chunks';
import { type Column, isNumber, isSameName, SAMPLED_RECORDS } from './columns';
import { NO_SEPARATOR, parseRows, type Row } from './rows';

/** How a table is written, as its opening shows. */
export interface Layout {
  readonly separator: string;
  /** The index of the row below any title. Where a table has no header, it is the first of the data. */
  readonly headerRow: number;
  readonly columns: readonly Column[];
}

/** Of two that fit equally well, the one that prose uses less wins. */
const SEPARATORS = ['\t', '|', '; ', ';', ', ', ','];
/** Excel's way to name the separator. */
const SEPARATOR_LINE = /^"?sep=(.)/i;
/** A guess at the most rows that stand above a header. */
const MAX_TITLE_ROWS = 30;

export function layoutOf(opening: string, fields: readonly string[]): Layout {
  const declared = SEPARATOR_LINE.exec(opening)?.[1];
  const separator = declared ?? likeliestSeparator(opening, fields);
  const rows = sampleOf(opening, separator).map((row, at) => (declared && at === 0 ? [] : row));
  const usual = commonest(rows.map(extentOf).filter((extent) => extent > 0)).value;
  const isWide = (row: Row): boolean => extentOf(row) >= Math.max(usual, 1);
  const named = rows.slice(0, MAX_TITLE_ROWS).findIndex((row) => isWide(row) && namesAll(row, fields));
  const headerRow = named >= 0 ? named : rows.findIndex(isWide);
  const [header = [], ...below] = rows.slice(Math.max(headerRow, 0));
  const columns = header.slice(0, Math.max(extentOf(header), usual)).map((name, at) => ({
    name,
    values: below.map((row) => row[at] ?? ''),
  }));
  return { separator, headerRow, columns };
}

/** Whether a text of no known kind has a header with these names. */
export function hasColumns(opening: string, fields: readonly string[]): boolean {
  const names = fields.length > 0 ? layoutOf(opening, fields).columns.map(({ name }) => name) : [];
  return namesAll(names, fields);
}

/** How many cells a row has, less the empty ones at its end, with which spreadsheets pad it. */
export function extentOf(row: Row): number {
  return row.findLastIndex((cell) => cell.trim() !== '') + 1;
}

/** The one that cuts the most rows into the same number of cells, if that is most of them or makes a header. */
function likeliestSeparator(opening: string, fields: readonly string[]): string {
  const fits = SEPARATORS.map((separator) => {
    const rows = sampleOf(opening, separator).filter((row) => extentOf(row) > 0);
    const { value: width, count } = commonest(rows.map(({ length }) => length));
    const isNamed = rows.slice(0, MAX_TITLE_ROWS).some((row) => row.length > 1 && namesAll(row, fields));
    return { separator, isNamed, share: width > 1 ? count / rows.length : 0 };
  });
  const [best] = fits.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || b.share - a.share);
  if (best.isNamed) return best.separator;
  const isOneColumn = best.share <= 1 / 2 || namesAll([opening.trimStart().split('\n', 1)[0]], fields);
  return isOneColumn ? NO_SEPARATOR : best.separator;
}

function sampleOf(opening: string, separator: string): Row[] {
  // A character takes four bytes at most, so a shorter opening is the whole file.
  const isWhole = opening.length < CHUNK_BYTES / 4;
  return parseRows(isWhole ? opening : `${opening}\n`, separator, isWhole).rows.slice(0, SAMPLED_RECORDS);
}

function namesAll(row: Row, fields: readonly string[]): boolean {
  const names = fields.filter((field) => !isNumber(field));
  return names.length > 0 && names.every((field) => row.some((cell) => isSameName(cell, field)));
}

/** Of equals, the largest. */
function commonest(values: readonly number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [[value, count] = [0, 0]] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a);
  return { value, count };
}
