import { t } from '../../runtime/wording';
import { Refusal } from '../skipped';
import { BETWEEN_VALUES, type ColumnsListener, chooseColumns, isSameName, isText } from './columns';
import { rowsIn } from './rows';
import { extentOf, layoutOf } from './table-layout';

/** The text of the chosen columns of a CSV or TSV file, in a block for each piece. `opening` is the first piece. */
export function* tableText(
  opening: string,
  pieces: Iterable<string>,
  fields: readonly string[],
  onColumns?: ColumnsListener,
): Generator<string> {
  const { separator, headerRow, columns } = layoutOf(opening, fields);
  if (headerRow < 0) return;
  const chosen = chooseColumns(columns, fields);
  // A table need not have a header. Its first row then holds text where a name would be.
  const names = chosen.map((at) => columns[at].name);
  const hasHeader = !isText(names) || names.some((name) => fields.some((field) => isSameName(name, field)));
  onColumns?.(hasHeader ? names : chosen.map((at) => String(at + 1)));
  let width = 0;
  let index = -1;
  for (const rows of rowsIn(pieces, separator)) {
    const texts: string[] = [];
    for (const row of rows) {
      if (++index < headerRow) continue;
      if (index === headerRow) width = row.length;
      if (row.length > width && extentOf(row) > width) throw tooManyCells(index + 1, extentOf(row), width);
      // Files that were joined repeat the header.
      if (hasHeader && columns.every(({ name }, at) => row[at]?.trim() === name.trim())) continue;
      for (const at of chosen) if (row[at]) texts.push(row[at]);
    }
    yield texts.join(BETWEEN_VALUES);
  }
}

function tooManyCells(row: number, cells: number, columns: number): Refusal {
  return new Refusal(
    'unreadable',
    t(
      'Row {0} has {1} cells, but the header has {2}. Put quotes around a cell that holds the separator.',
      row,
      cells,
      columns,
    ),
  );
}
