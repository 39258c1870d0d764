import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { saveModel } from '../../src/model/format/model-file';
import { eventually } from '../support/eventually';
import { TestServer } from '../support/language-server';
import { modelOf, wordsOf } from '../support/models';
import { seededRandom } from '../support/random';
import { themedNotes, themes } from '../support/themed-notes';
import { makeWorkspace } from '../support/workspace';

describe('the explorer over LSP', () => {
  const request = { method: 'umap', size: 50_000, ticket: 7 } as const;
  let server: TestServer;
  let folder: string;

  before(async () => {
    server = new TestServer();
    folder = makeWorkspace(themedNotes());
    await server.train(folder);
  });

  after(() => server.kill());

  const explore = (query: string) => server.ask('word2vec/explore', { query, top: 5, uses: 2 });

  it('gives all that is known of a word', async () => {
    const found = await explore('Otter');
    assert.deepEqual([found.kind, found.count, found.operands], ['word', 180, [{ word: 'otter', sign: 1 }]]);
    assert.deepEqual(new Set(['otter', ...wordsOf(found)]), new Set(themes.animals.words));
    assert.ok(found.expected.some(({ word }) => /hungry|furry|wild/.test(word)));
    const after = ' digs burrows near rivers.';
    const { use, ...excerpt } = found.uses[0];
    assert.equal(use.path, join(folder, 'animals.md'));
    assert.deepEqual(excerpt, { file: 'animals.md', before: 'hungry ', word: 'otter', after });
  });

  it('tells several words, arithmetic and a gap apart', async () => {
    const kinds = await Promise.all(['otter apple', 'otter - apple', 'otter + apple', 'ripe _'].map(explore));
    assert.deepEqual(
      kinds.map(({ kind }) => kind),
      ['words', 'arithmetic', 'arithmetic', 'gap'],
    );
    assert.ok(kinds.every(({ results }) => results.length === 5));
  });

  it('completes the last word, by its start and then by its middle', async () => {
    const { start, words } = await server.ask('word2vec/complete', { typed: 'otter - Tru' });
    assert.deepEqual([start, wordsOf({ results: words }).sort()], [8, ['truck', 'trumpet']]);
    const inside = await server.ask('word2vec/complete', { typed: 'umpe' });
    assert.deepEqual(wordsOf({ results: inside.words }), ['trumpet']);
  });

  it('keeps a map for as long as its model, and no longer', async () => {
    const mapAndSteps = async () => {
      server.mapUpdates.length = 0;
      return [await server.ask('word2vec/map', request), server.mapUpdates.length > 0] as const;
    };
    const [first, wasLaidOut] = await mapAndSteps();
    assert.ok(wasLaidOut && first?.words.includes('otter'));
    assert.deepEqual(await mapAndSteps(), [first, false]);

    const cache = join(`${server.modelPath}.maps`, 'umap-50000.json');
    writeFileSync(cache, readFileSync(cache).subarray(0, 100));
    assert.deepEqual(await mapAndSteps(), [first, true]);

    await server.train(folder, { seed: 2 });
    assert.notDeepEqual((await mapAndSteps())[0], first);

    await server.ask('word2vec/delete', {});
    assert.deepEqual(readdirSync(dirname(server.modelPath)), []);
  });

  it('answers during a layout, and drops it when asked', async () => {
    const random = seededRandom(1);
    const vector = () => Array.from({ length: 8 }, () => random() - 0.5);
    await saveModel(
      modelOf(Array.from({ length: 50_000 }, (_, id) => [`w${id}`, vector()])),
      server.modelPath,
    );
    server.mapUpdates.length = 0;
    const cancellation = new CancellationTokenSource();
    const layout = server.ask('word2vec/map', request, cancellation.token);
    await eventually(() => assert.equal(server.mapUpdates[0].picture?.words.length, 50_000));
    assert.equal((await explore('w1')).results.length, 5);
    cancellation.cancel();
    assert.equal(await layout, null);
  });
});
