import assert from 'node:assert/strict';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { loadModel } from '../../src/model/format/model-file';
import { format1Models } from '../support/format-1';
import { launch, limitedTo } from '../support/launch';
import { topicText } from '../support/models';
import { ROYAL_VECTORS } from '../support/vector-files';
import { makeWorkspace } from '../support/workspace';

const MEGABYTE = 1e6;
const HANG_MS = 50_000;
const caps = {
  ...(process.platform !== 'win32' && limitedTo(`-d ${1.5 * 2 ** 20}`)),
  env: { NODE_OPTIONS: '--max-old-space-size=512' },
};

const repeated = (piece: string, megabytes: number) => Buffer.alloc(megabytes * MEGABYTE, piece);
const fileNamed = (name: string, ...parts: (string | Buffer)[]) =>
  join(makeWorkspace({ [name]: Buffer.concat(parts.map((part) => Buffer.from(part))) }), name);

async function w2v(args: string[], inputPath?: string) {
  const input = inputPath ? openSync(inputPath, 'r') : 'ignore';
  const child = launch('cli.js', args, caps, [input, 'pipe', 'pipe']);
  if (input !== 'ignore') closeSync(input);
  const timer = setTimeout(() => child.kill('SIGKILL'), HANG_MS);
  const outputs = [child.stdout, child.stderr].map((stream) => text(stream as Readable));
  const [[status], stdout, stderr] = await Promise.all([once(child, 'exit'), outputs[0], outputs[1]]);
  clearTimeout(timer);
  return { status, stdout, stderr };
}

const modelPath = join(makeWorkspace(), 'model');
const trainedPath = format1Models[0].path;

async function train(path: string, tokens = 'auto') {
  const quick = '--epochs 1 --dimensions 4 --window 1 --negatives 1 --threads 1'.split(' ');
  const { status, stderr } = await w2v(['train', path, '--tokens', tokens, ...quick, '--model', modelPath]);
  assert.equal(status, 0, stderr);
  return loadModel(modelPath);
}

async function checkRefusal(command: string[], message: RegExp, model = modelPath) {
  const { status, stderr } = await w2v([...command, '--model', model]);
  assert.match(stderr, /^error: .{0,500}\n$/);
  assert.match(stderr, message);
  assert.equal(status, 1);
}

describe('w2v under a cap on memory and time', () => {
  describe('given a line of 200 MB', () => {
    const sentence = 'amiable botanists cultivate delightful evergreens. ';
    let path: string;

    before(() => {
      path = fileNamed('line.txt', repeated(sentence, 200));
    });

    it('trains on all of it as prepared text', async () => {
      const model = await train(path, 'whitespace');
      assert.equal(model.usesOf(model.words.idOf('amiable')), Math.ceil((200 * MEGABYTE) / sentence.length));
    });

    it('trains on all of it as prose', async () => {
      const model = await train(path);
      assert.ok(Number(model.report?.corpus.tokens) >= 5 * Math.floor((200 * MEGABYTE) / sentence.length));
    });

    it('refuses it as vectors', async () => {
      await checkRefusal(['import', path], /not a word2vec/);
      const row = fileNamed('row.txt', 'owl 1 2\nhen 3 4\nelk 5 6\nyak', repeated(' 1', 200));
      await checkRefusal(['import', row], /line 4 is longer than 1 MiB/);
    });

    it('refuses it as questions', () => checkRefusal(['evaluate', path], /larger than 8 MiB/, trainedPath));

    for (const command of ['similar', 'predict', 'expand']) {
      it(`refuses it as a query to ${command}`, async () => {
        const { stdout } = await w2v([command, '--json', '--model', trainedPath], path);
        assert.match(JSON.parse(stdout).reason, /2000 characters at most/);
        assert.ok(stdout.length < 3000);
      });
    }
  });

  it('streams a named text that is too large to hold', async () => {
    const line = `${'amiable botanists cultivate delightful evergreens.'.padEnd(499)}\n`;
    const model = await train(fileNamed('large.txt', repeated(line, 300), topicText(undefined, 1000)));
    assert.equal(model.report?.corpus.tokens, (5 * 300 * MEGABYTE) / line.length + 8 * 1000);
  });

  describe('given a token of a megabyte or more', () => {
    const token = repeated('z', 1);

    for (const tokens of ['auto', 'whitespace']) {
      it(`leaves it out of ${tokens} tokens, and reads on`, async () => {
        const folder = makeWorkspace({
          'notes.txt': `${token} ${topicText()}`,
          'code.js': `${token}${'\n'.repeat(5000)}`,
          'key.txt': repeated('Zq9', 30),
          'address.txt': `x@${repeated('a.', 30)}`,
        });
        const { size, lexicon } = await train(folder, tokens);
        assert.deepEqual([size >= 16, lexicon.rareWords.size], [true, 0]);
      });
    }

    it('refuses it as a word of a vector file', async () => {
      const asText = fileNamed('text', ROYAL_VECTORS.replace('queen', String(token)));
      await checkRefusal(['import', asText], /line 5 has a word of over 4096 bytes/);
      const asBinary = fileNamed('binary', '1 1\n', token, ' \0\0\0\0');
      await checkRefusal(['import', asBinary], /a word of up to 4096 bytes/);
    });

    it('quotes only its start when it is in a question', () =>
      checkRefusal(['evaluate', fileNamed('pairs', token, ' cat 1')], /covers none/, trainedPath));
  });

  describe('given a gzip of 20 GB', () => {
    let path: string;

    before(() => {
      const member = gzipSync(repeated('\n', 10));
      path = fileNamed('vectors.txt.gz', gzipSync(ROYAL_VECTORS), ...Array(2000).fill(member));
    });

    it('stops importing it', () => checkRefusal(['import', path], /expands more than 100 times/));

    it('stops training on it, and does not unpack it for evaluation', async () => {
      await checkRefusal(['train', path], /expands more than 100 times/);
      await checkRefusal(['train', path, '--tokens', 'whitespace'], /expands more than 100 times/);
      await checkRefusal(['evaluate', fileNamed('pairs.gz', gzipSync('a b 1'))], /is gzipped/, trainedPath);
    });
  });

  it('reads Markdown that would swell when parsed', async () => {
    const table = `${'|a'.repeat(250)}|\n${'|-'.repeat(250)}|\n${'b\n'.repeat(250)}\n`;
    const folder = makeWorkspace({
      'tables.md': table.repeat(100),
      'links.md': `[a]: ${'x'.repeat(100_000)}\n\n${'[a] '.repeat(10_000)}`,
      'notes.txt': topicText(),
    });
    assert.equal((await train(folder)).report?.corpus.files, 3);
  });
});
