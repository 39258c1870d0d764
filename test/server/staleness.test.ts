import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestServer } from '../support/language-server';
import { themedNotes } from '../support/themed-notes';
import { ROYAL_VECTORS } from '../support/vector-files';
import { makeWorkspace } from '../support/workspace';

describe('staleness over LSP', () => {
  const settings = { threads: 1, epochs: 1 };
  let server: TestServer;
  let folder: string;
  const ask = (more = {}) =>
    server.ask('word2vec/staleness', {
      roots: [{ path: folder, exclude: ['hidden.md'] }],
      settings: { ...settings, ...more },
      editorEncoding: 'utf8',
    });

  beforeEach(async () => {
    server = new TestServer();
    folder = makeWorkspace({ ...themedNotes(), '.gitignore': 'ignored.md\n' });
    await server.train(folder, settings);
  });
  afterEach(() => server.kill());

  it('takes no notice of files that training would skip', async () => {
    mkdirSync(join(folder, 'node_modules'));
    for (const name of ['ignored.md', 'hidden.md', 'node_modules/a.md']) {
      writeFileSync(join(folder, name), themedNotes()['fruit.md']);
    }
    writeFileSync(join(folder, 'database'), Buffer.alloc(100_000));
    assert.deepEqual(await ask(), { changedFiles: 0, isOutdated: false, isCheap: true });
  });

  it('tells a small edit from a large change', async () => {
    appendFileSync(join(folder, 'fruit.md'), 'one more line\n');
    writeFileSync(join(folder, 'new.md'), 'a short note\n');
    assert.deepEqual(await ask(), { changedFiles: 2, isOutdated: false, isCheap: true });
    rmSync(join(folder, 'animals.md'));
    assert.deepEqual(await ask(), { changedFiles: 3, isOutdated: true, isCheap: true });
  });

  it('does not call a run under new settings cheap', async () => {
    assert.equal((await ask({ dimensions: 2048 }))?.isCheap, false);
  });

  it('does not apply to imported vectors', async () => {
    await server.ask('word2vec/import', { path: join(makeWorkspace({ 'a.vec': ROYAL_VECTORS }), 'a.vec') });
    assert.equal(await ask(), null);
  });
});
