import Papa from 'papaparse';
import { t } from '../../runtime/wording';
import { Refusal } from '../skipped';
import { MAX_RECORD_LENGTH } from './columns';

export type Row = readonly string[];

/** The separator of a table that has one column: a code point that is no character. */
export const NO_SEPARATOR = '\uffff';

interface Parsed {
  readonly rows: Row[];
  /** The start of a row that has yet to end. */
  readonly rest: string;
  /** The index of the first row whose quotes do not pair up. */
  readonly badRow?: number;
}

/** The rows of a table, in a batch for each piece of the file. */
export function* rowsIn(pieces: Iterable<string>, separator: string): Generator<Row[]> {
  let rest = '';
  let before = 0;
  const rowsOf = (text: string, isLast: boolean): Row[] => {
    const parsed = parseRows(text, separator, isLast);
    if (parsed.badRow !== undefined) {
      throw new Refusal(
        'unreadable',
        t(
          'Row {0} has a quote that is not closed where its cell ends. Inside a quoted cell, write a quote twice.',
          before + parsed.badRow + 1,
        ),
      );
    }
    rest = parsed.rest;
    before += parsed.rows.length;
    if (rest.length > MAX_RECORD_LENGTH)
      throw new Refusal(
        'tooLarge',
        t('Row {0} is longer than 32 MiB. Check that its quotes are closed.', before + 1),
      );
    return parsed.rows;
  };
  for (const piece of pieces) yield rowsOf(rest + piece, false);
  yield rowsOf(rest, true);
}

/** Between tabs, and in a single column, spreadsheets quote cells while scripts leave quotes as they come. */
export function parseRows(text: string, separator: string, isLast: boolean): Parsed {
  const quoted = parse(text, separator, isLast, true);
  const mayBeBare = separator === '\t' || separator === NO_SEPARATOR;
  const isAstray = quoted.badRow !== undefined || quoted.rest.length > MAX_RECORD_LENGTH;
  return mayBeBare && isAstray ? parse(text, separator, isLast, false) : quoted;
}

function parse(text: string, delimiter: string, isLast: boolean, hasQuotes: boolean): Parsed {
  // This is what Papa Parse's own streams call for each chunk. They are asynchronous.
  const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: !hasQuotes });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
  // The end of a piece may cut a sound row anywhere, so only whole rows are judged.
  const badRow = errors.find(({ row = 0 }) => row < data.length)?.row;
  return { rows: data, rest: text.slice(meta.cursor), badRow };
}
