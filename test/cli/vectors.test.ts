import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFile } from '../../src/runtime/built-files';
import { cosine } from '../../src/vectors/vectors';
import { assertClose, topicText, wordsOf } from '../support/models';
import { makeWorkspace } from '../support/workspace';

describe('w2v, on vectors and texts', () => {
  let model: string;
  const w2v = (args: string[], input?: string) =>
    spawnSync(process.execPath, [builtFile('cli.js'), ...args, '--model', model], {
      encoding: 'utf8',
      input,
    });
  const json = (...args: string[]) => JSON.parse(w2v([...args, '--json']).stdout);
  const batch = (args: string[], lines: string[]) =>
    w2v([...args, '--json'], lines.join('\n'))
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const cosineOf = ([a, b]: { vector: number[] }[]) =>
    cosine(Float32Array.from(a.vector), Float32Array.from(b.vector));

  before(() => {
    model = join(makeWorkspace({}), 'model.w2v');
    const folder = makeWorkspace({ 'notes.txt': topicText() });
    assert.equal(w2v(['train', folder, '--threads', '1', '--sample', '0', '--epochs', '8']).status, 0);
  });

  it('prints the vector that export writes and similar ranks by', () => {
    const output = join(makeWorkspace({}), 'vectors.txt');
    w2v(['export', '--format', 'text', '--output', output]);
    const numbersIn = (row = '') => row.trim().split(' ').map(Number);
    const exported = /^cat (.+)/m.exec(readFileSync(output, 'utf8'))?.[1];
    assert.deepEqual(numbersIn(w2v(['vector', 'Cat']).stdout), numbersIn(exported));
    const [{ word, score }] = json('similar', 'cat').results;
    assertClose(cosineOf(batch(['vector'], ['cat', word])), score, 1e-6);
  });

  it('gives no vector for an unknown word, and says why', () => {
    const { status, stdout, stderr } = w2v(['vector', 'hors']);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /"hors" was never seen.*Did you mean horse/);
    assert.deepEqual(Object.keys(json('vector', 'hors')), ['query', 'reason', 'code', 'suggestions']);
  });

  it('compares texts by their vectors, without their unknown words', () => {
    const texts = ['A cat, a dog and one unicorn - or a saw.', 'Horse goat'];
    const vectors = batch(['vector', '--text'], texts);
    assert.ok(vectors[0].unknownWords.includes('unicorn'));
    const { similarity, note } = json('compare', ...texts);
    assert.match(note, /left out.*"unicorn"/);
    assertClose(similarity, cosineOf(vectors), 1e-6);
    assertClose(similarity, json('compare', 'cat dog saw', 'horse goat').similarity, 1e-6);
  });

  it('takes a text far longer than a query', () => {
    const vectors = batch(['vector', '--text'], ['cat '.repeat(5000) + 'saw '.repeat(5000), 'cat saw']);
    assertClose(cosineOf(vectors), 1, 1e-4);
  });

  it('compares a pair for each line, answered or not', () => {
    const lines = [
      'cat dog',
      'cat dog\tsaw',
      '',
      'cat dog saw',
      'unicorn griffin\tcat',
      'cat - unicorn\tdog',
    ];
    const { status, stdout, stderr } = w2v(['compare'], lines.join('\r\n'));
    assert.equal(status, 0);
    assert.match(stdout, /^0\.\d{3}\n-?\d\.\d{3}\n(?:nan\n){4}$/);
    assert.match(stderr, /^Line 5: No word of the text has a vector: "unicorn", "griffin"\.$/m);
    assert.deepEqual(
      batch(['compare'], [...lines, 'cat '.repeat(2000)]).map(({ code }) => code),
      [undefined, undefined, 'BAD_ARGUMENT', 'BAD_ARGUMENT', 'UNKNOWN_WORD', 'UNKNOWN_WORD', 'TOO_LARGE'],
    );
    assert.equal(w2v(['compare', 'cat']).status, 2);
  });

  it('names the word that does not belong, among those that it knows', () => {
    assert.equal(w2v(['odd', 'cat', 'hammer', 'dog', 'goat']).stdout, 'hammer\n');
    const [found, ...refused] = batch(['odd'], ['saw drill unicorn cow', 'cat dog cat', 'cat dog unicorn']);
    assert.deepEqual([found.word, wordsOf(found)[0], found.results.length], ['cow', 'cow', 3]);
    assert.match(found.note, /"unicorn"/);
    assert.deepEqual(
      refused.map(({ code }) => code),
      ['BAD_ARGUMENT', 'UNKNOWN_WORD'],
    );
  });

  it('gives a code beside a reason', () => {
    const codes = [
      ...batch(['similar'], ['unicorn', '', 'cat - cat', 'x'.repeat(3000)]),
      json('hint', 'missing.txt:1:1'),
      json('uses', 'unicorn'),
    ].map(({ code }) => code);
    assert.deepEqual(codes, [
      'UNKNOWN_WORD',
      'BAD_ARGUMENT',
      'NO_ANSWER',
      'TOO_LARGE',
      'CANNOT_READ',
      'NO_ANSWER',
    ]);
  });
});
