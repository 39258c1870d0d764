import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readSource } from '../../src/files/read-source';
import { walk } from '../../src/files/walk';
import { makeWorkspace } from '../support/workspace';

type Content = string | Uint8Array;

/** The texts that a named file gives, or the reason why it is skipped. */
function readPath(path: string, fields: string[] = []) {
  const { files, named, skipped } = walk([{ path }], { include: [], exclude: [] });
  if (skipped.length > 0) return skipped[0].reason;
  const texts: string[] = [];
  const reason = readSource(
    files[0],
    { isWhitespace: false, encoding: 'utf-8', fields, named },
    ({ sections }) => {
      for (const { text } of sections)
        for (const value of text.split('\n\n')) if (value.trim()) texts.push(value.trim());
    },
  );
  return reason ?? texts;
}

const read = (name: string, content: Content, fields?: string[]) =>
  readPath(join(makeWorkspace({ [name]: content }), name), fields);

const TEXTS = [
  'The cat sat, and then it slept',
  'She said "no" to the café; twice',
  '今天的天气非常好我们去公园',
];
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
const table = (separator: string, cell = quoted) =>
  [['id', 'text', 'label'], ...TEXTS.map((text, id) => [id, cell(text), 'very good'])]
    .map((row) => `${row.join(separator)}\n`)
    .join('');
const jsonLines = (record: (text: string) => unknown) =>
  TEXTS.map((text) => `${JSON.stringify(record(text))}\n`).join('');
const CSV = table(',');
const ROWS = CSV.slice(CSV.indexOf('\n') + 1);
const JSON_LINES = jsonLines((text) => ({ id: 1, text, label: 'very good' })).replace('今', '\\u4eca');

describe('a dataset', () => {
  const forms: [form: string, name: string, content: Content][] = [
    ['commas', 'a.csv', CSV],
    ['semicolons', 'a.csv', table(';')],
    ['bars', 'a.csv', table('|')],
    ['tabs, though named CSV', 'a.CSV', table('\t')],
    ['tabs and no quoting', 'a.tsv', table('\t', String)],
    ['a byte order mark', 'a.csv', `\ufeff${CSV}`],
    ['UTF-16', 'a.tsv', Buffer.from(`\ufeff${table('\t')}`, 'utf16le')],
    ['CRLF', 'a.csv', CSV.replaceAll('\n', '\r\n')],
    ['CR', 'a.csv', CSV.replaceAll('\n', '\r')],
    ['no last line end', 'a.csv', CSV.trimEnd()],
    ['empty rows', 'a.csv', `\n,,\n${CSV.replaceAll('\n', '\n\n,,\n')}`],
    ['a title', 'a.csv', `What all our readers wrote\nExported, 2024\n\n${CSV}`],
    ['a padded title', 'a.csv', `Text,,\n,,\n${CSV}`],
    ['a sep= line', 'a.csv', `sep=:\n${table(':')}`],
    ['a separator at the end of each row', 'a.csv', CSV.replaceAll('\n', ',\n')],
    ['spaces after the separators', 'a.csv', table(', ')],
    ['a stray zero', 'a.csv', CSV.replace('good', 'go\0od')],
    ['a header in capitals', 'a.csv', CSV.replace('text', ' TEXT ')],
    ['a repeated header', 'a.csv', CSV.replace('\n1,', '\nid,text,label\n1,')],
    ["pandas' index", 'a.csv', `,text\n${TEXTS.map((text, id) => `${id},${quoted(text)}\n`).join('')}`],
    ['one column', 'a.csv', ['text', ...TEXTS.map(quoted)].join('\n')],
    ['one column and no quoting', 'a.csv', ['text', ...TEXTS].join('\n')],
    ['gzip', 'a.csv.gz', gzipSync(CSV)],
    [
      'gzip in parts',
      'a.csv.gz',
      Buffer.concat([CSV.slice(0, 30), '', CSV.slice(30)].map((part) => gzipSync(part))),
    ],
    ['gzip that the name does not show', 'a.csv', gzipSync(CSV)],
    ['a gzip name, though a browser unpacked it', 'a.csv.gz', CSV],
    ['JSON Lines', 'a.jsonl', JSON_LINES],
    ['JSON Lines from Windows', 'a.ndjson', `\ufeff${JSON_LINES.replaceAll('\n', '\r\n\r\n')}`],
    ['JSON Lines named JSON', 'a.json.gz', gzipSync(JSON_LINES)],
    ['token lists', 'a.jsonl', jsonLines((text) => ({ id: 1, text: text.split(' ') }))],
  ];
  for (const [form, name, content] of forms) {
    it(`gives the same text with ${form}`, () => {
      assert.deepEqual(read(name, content, ['text']), TEXTS);
      assert.deepEqual(read(name, content), TEXTS);
    });
  }

  it('may have no header', () => {
    assert.deepEqual(read('a.csv', ROWS), TEXTS);
    assert.deepEqual(read('a.csv', ROWS, ['2']), TEXTS);
    assert.deepEqual(read('a.csv', ROWS.replace('0', '2'), ['2']), TEXTS);
  });

  it('may have any name, given its field', () =>
    assert.deepEqual(read('a.txt', table('\t'), ['text']), TEXTS));

  it('gives several fields, in the order asked', () => {
    const expected = TEXTS.flatMap((text) => ['very good', text]);
    assert.deepEqual(read('a.csv', CSV, ['label', 'text']), expected);
    assert.deepEqual(read('a.jsonl', JSON_LINES, ['label', 'text']), expected);
  });

  it('gives nested keys', () => {
    const chats = jsonLines((content) => ({ messages: [{ role: 'user', content }] }));
    assert.deepEqual(read('a.jsonl', chats, ['messages.content']), TEXTS);
  });

  it('keeps quotes that a script left between tabs', () =>
    assert.deepEqual(read('a.tsv', 'id\ttext\n1\t"Yes" he said\n2\t"and so on\n3\tend\n', ['text']), [
      '"Yes" he said',
      '"and so on',
      'end',
    ]));

  it('loses nothing where a record spans two chunks', () => {
    const texts = Array.from(
      { length: 60_000 },
      (_, row) => `é row ${row}, "said"\nshe ${'中'.repeat(row % 9)}.`,
    );
    const csv = `id,text\n${texts.map((text) => `1,${quoted(text)}\n`).join('')}`.replaceAll('\n', '\r\n');
    assert.deepEqual(read('a.csv', csv), texts);
    const tabs = csv.replace('id,text', '"id"\t"text"').replaceAll('\n1,', '\n1\t');
    assert.deepEqual(read('a.tsv', tabs, ['text']), texts);
    assert.deepEqual(read('a.csv.gz', gzipSync(csv)), texts);
    assert.deepEqual(read('a.jsonl', texts.map((text) => JSON.stringify({ text })).join('\n')), texts);
  });

  const packed = gzipSync(CSV, { level: 0 });
  const refusals: [fault: string, name: string, content: Content, message: RegExp, fields?: string[]][] = [
    ['an unknown field', 'a.csv', CSV, /no column "txt"\. Its columns are "id", "text", "label"/, ['txt']],
    ['an unknown key', 'a.jsonl', JSON_LINES, /no column "txt"\. Its columns are "id", "text"/, ['txt']],
    [
      'two columns of text',
      'a.jsonl',
      jsonLines((q) => ({ id: 1, q, a: q })),
      /are text: "q", "a"\..*--field/,
    ],
    ['no column of text', 'a.csv', 'x,y\n1,2\n3,4\n', /No column is plainly text\. Its columns are "x", "y"/],
    ['an open quote', 'a.csv', `${CSV}3,"and so on,good\n`, /Row 5 has a quote/],
    ['a bare separator', 'a.csv', `${CSV}3,this, and that,good\n`, /Row 5 has 4 cells, but the header has 3/],
    ['a cut line', 'a.jsonl', JSON_LINES.slice(0, -5), /Line 3 is not JSON/],
    ['a cut gzip', 'a.csv.gz', packed.subarray(0, -20), /gzip is damaged or cut short/],
    ['a changed gzip', 'a.csv.gz', Buffer.from(packed).fill('x', 50, 51), /gzip is damaged/],
  ];
  for (const [fault, name, content, message, fields] of refusals)
    it(`is refused for ${fault}`, () =>
      assert.throws(() => read(name, content, fields), { code: 'BAD_FILE', message }));
});

describe('a named file', () => {
  it('is read by the name that it has unpacked', () => {
    assert.doesNotMatch(String(read('a.html.gz', gzipSync('<p class="wide">Hello</p>'))), /wide/);
    assert.deepEqual(read('a.gz', gzipSync('Hello there')), ['Hello there']);
    assert.equal(read('credentials.csv.gz', gzipSync(CSV)), 'secret');
    assert.equal(read('a.csv', Buffer.from(CSV, 'utf16le')), 'binary');
    assert.equal(read('a.tar.gz', gzipSync('a.txt\0\0\0')), 'binary');
  });

  it('is not taken for numbers because its lines are padded', () =>
    assert.ok(Array.isArray(read('a.txt', `${'Some words'.padEnd(80)}\n`.repeat(1000)))));

  it('is judged by its content, however large', () => {
    const path = join(makeWorkspace({ 'disk.img': '' }), 'disk.img');
    truncateSync(path, 300e6);
    assert.equal(readPath(path), 'binary');
  });
});
