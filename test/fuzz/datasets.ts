import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { readSource } from '../../src/files/read-source';
import { makeWorkspace } from '../support/workspace';
import { damaged, textOf } from './inputs';
import { fuzzTarget } from './target';

const folder = makeWorkspace();
const SENTENCE = 'the cat sat down';

const table = textOf([
  ',',
  ',',
  ';',
  '\t',
  '"',
  '""',
  '\n',
  '\n',
  '\r\n',
  'sep=',
  'text',
  '1',
  ' ',
  SENTENCE,
]).chain((rows) => fc.constantFrom(rows, `id,text\n1,${SENTENCE}\n${rows}`));
const records = fc
  .array(fc.oneof(fc.jsonValue(), fc.record({ text: fc.oneof(fc.constant(SENTENCE), fc.jsonValue()) })))
  .map((values) => values.map((value) => JSON.stringify(value)).join('\n'));
const bytesOf = (texts: fc.Arbitrary<string>) => texts.map((text) => Buffer.from(text));

function reading(name: string, files: fc.Arbitrary<Uint8Array>) {
  const path = join(folder, name);
  const fieldLists = fc.constantFrom<string[]>([], ['text'], ['1', 'text']);
  return fuzzTarget(fc.tuple(files, fieldLists, fc.boolean()), ([file, fields, isWhitespace]) => {
    writeFileSync(path, file);
    const options = { isWhitespace, encoding: 'utf-8', fields, named: new Set([path]) };
    readSource({ path, size: file.length, modifiedMs: 0 }, options, ({ sections }) => Array.from(sections));
  });
}

export const tables = reading('a.csv', damaged(bytesOf(table)));
/** Known by its content alone. */
export const unnamedDatasets = reading('a.txt', damaged(bytesOf(fc.oneof(table, records))));
export const gzippedTables = reading(
  'a.tsv.gz',
  damaged(bytesOf(table)).map((file) => gzipSync(file)),
);
export const jsonLines = reading('a.jsonl', damaged(bytesOf(records)));
export const gzippedText = reading(
  'a.gz',
  damaged(
    fc
      .array(fc.oneof(table, records), { maxLength: 3 })
      .map((parts) => Buffer.concat(parts.map((part) => gzipSync(part)))),
  ),
);
