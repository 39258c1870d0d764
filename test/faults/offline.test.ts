import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { builtFile } from '../../src/runtime/built-files';
import { TestServer } from '../support/language-server';
import { preloading, startW2v } from '../support/launch';
import { topicText } from '../support/models';
import { themedNotes } from '../support/themed-notes';
import { fileOf } from '../support/vector-files';
import { makeWorkspace } from '../support/workspace';

const NETWORK_MODULE = /require\)?\("(?:node:)?(net|tls|https?|http2|dgram|dns|inspector)(?:\/promises)?"\)/g;

describe('the product stays off the network', () => {
  const bundles = () =>
    readdirSync(builtFile(''), { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.js'));

  function recorder() {
    const log = fileOf('');
    const env = { ...preloading(join(__dirname, 'stand-ins/record-sockets.cjs')), SOCKET_LOG: log };
    return { env, recorded: () => [...new Set(readFileSync(log, 'utf8').trim().split('\n'))].sort() };
  }

  it('bundles no network module, but the one that the LSP libraries have for other transports', () => {
    // The build may wrap a line within a string.
    const unwrapped = (name: string) => readFileSync(builtFile(name), 'utf8').replace(/\\?\n/g, '');
    const required = bundles().flatMap((name) =>
      [...unwrapped(name).matchAll(NETWORK_MODULE)].map(([, module]) => `${name} ${module}`),
    );
    assert.deepEqual([...new Set(required)], ['language-client.js net', 'server.js net']);
  });

  it('would be caught making a socket', () => {
    const { env, recorded } = recorder();
    const neverBound = "require('dgram').createSocket('udp4').close()";
    execFileSync(process.execPath, ['--eval', neverBound], { env: { ...process.env, ...env } });
    assert.deepEqual(recorded(), ['UDPWRAP']);
  });

  it('makes no socket and looks up no name, in any of its processes or threads', async () => {
    const { env, recorded } = recorder();
    const notes = makeWorkspace(themedNotes());
    const output = join(makeWorkspace(), 'vectors.bin');
    const server = new TestServer(undefined, { env });
    try {
      await server.train(notes, { epochs: 1 });
      await server.ask('word2vec/hint', { fileName: 'a.md', text: 'otter', line: 0, character: 1 });
      await server.ask('word2vec/map', { method: 'pca', size: 500, ticket: 1 });
      await server.ask('word2vec/staleness', {
        roots: [{ path: notes }],
        settings: {},
        editorEncoding: 'utf8',
      });
      await server.ask('word2vec/export', { format: 'binary', vectors: 'ranking', output });
      await server.ask('word2vec/import', { path: output });
    } finally {
      await server.kill();
    }
    // Only a text of many words has its contexts fitted on other threads.
    const words = Array.from(
      { length: 676 },
      (_, at) => `${String.fromCharCode(97 + (at % 26), 97 + at / 26)}ana`,
    );
    const wordy = makeWorkspace({ 'words.txt': topicText([words], 2500) });
    for (const args of [
      ['train', wordy, '--epochs', '1', '--threads', '2'],
      ['train', notes, '--epochs', '1'],
      ['similar', 'otter'],
    ])
      assert.equal((await startW2v([...args, '--model', server.modelPath], { env }).ended).status, 0);
    const program = 'require(process.argv[1]).train({ paths: [process.argv[2]], epochs: 1 })';
    execFileSync(process.execPath, ['--eval', program, builtFile('library.js'), notes], {
      env: { ...process.env, ...env },
    });
    const inTheEditor = ['extension.js', 'language-client.js', 'webview.js'];
    assert.deepEqual(
      recorded(),
      bundles()
        .filter((name) => !inTheEditor.includes(name))
        .map((name) => basename(name))
        .sort(),
    );
  });
});
