import { t } from '../../runtime/wording';
import { Refusal } from '../skipped';
import {
  BETWEEN_VALUES,
  type Column,
  type ColumnsListener,
  chooseColumns,
  MAX_RECORD_LENGTH,
} from './columns';

/** Deeper values are passed over, so that no line can exhaust the stack. */
const MAX_DEPTH = 16;

/** Whether a text opens with two lines that are JSON objects, as far as can be seen. */
export function looksLikeJsonLines(opening: string): boolean {
  const first = /^\s*(\{[^\n]*)\n\s*\{/.exec(opening)?.[1];
  return first !== undefined && parse(first) !== undefined;
}

/** The text of the chosen keys, in a block for each piece of the file. */
export function* jsonLinesText(
  pieces: Iterable<string>,
  fields: readonly string[],
  onColumns?: ColumnsListener,
): Generator<string> {
  let names: string[] | undefined;
  for (const records of recordsIn(pieces)) {
    if (records.length === 0) continue;
    if (!names) {
      const columns = columnsOf(records);
      names = chooseColumns(columns, fields).map((at) => columns[at].name);
      onColumns?.(names);
    }
    const texts: string[] = [];
    for (const record of records)
      for (const wanted of names) visitValues(record, (name, text) => name === wanted && texts.push(text));
    yield texts.join(BETWEEN_VALUES);
  }
}

function* recordsIn(pieces: Iterable<string>): Generator<unknown[]> {
  let number = 0;
  const recordsOf = (line: string): unknown[] => {
    number++;
    // Files that were joined keep their byte order marks, which this trims.
    const json = line.trim();
    if (json === '') return [];
    const record = parse(json);
    if (record !== undefined) return [record];
    throw new Refusal(
      'unreadable',
      t('Line {0} is not JSON. JSON Lines has one whole value on each line.', number),
    );
  };
  let rest = '';
  for (const piece of pieces) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop() as string;
    yield lines.flatMap(recordsOf);
    if (rest.length > MAX_RECORD_LENGTH)
      throw new Refusal(
        'tooLarge',
        t('Line {0} is longer than 32 MiB. JSON Lines has one record on each line.', number + 1),
      );
  }
  yield recordsOf(rest);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function columnsOf(records: readonly unknown[]): Column[] {
  const columns = new Map<string, string[]>();
  for (const record of records) {
    visitValues(record, (name, text) => {
      const values = columns.get(name) ?? [];
      columns.set(name, values);
      values.push(text);
    });
  }
  return Array.from(columns, ([name, values]) => ({ name, values }));
}

/** Nested keys are named as in `messages.content`. A list of strings is one text, and a number is an empty one. */
function visitValues(
  value: unknown,
  visit: (name: string, text: string) => void,
  name = '',
  depth = 0,
): void {
  if (typeof value !== 'object' || value === null) visit(name, typeof value === 'string' ? value : '');
  else if (depth === MAX_DEPTH) return;
  else if (!Array.isArray(value)) {
    for (const [key, inner] of Object.entries(value))
      visitValues(inner, visit, name === '' ? key : `${name}.${key}`, depth + 1);
  } else if (value.every((item) => typeof item === 'string')) visit(name, value.join(' '));
  else for (const item of value) visitValues(item, visit, name, depth + 1);
}
