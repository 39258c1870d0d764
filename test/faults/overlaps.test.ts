import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { loadModel } from '../../src/model/format/model-file';
import { eventually } from '../support/eventually';
import { TestServer } from '../support/language-server';
import { endlessSettings, themedNotes } from '../support/themed-notes';
import { fileOf, ROYAL_VECTORS } from '../support/vector-files';
import { makeWorkspace } from '../support/workspace';
import { checkRefused } from './refusals';

describe('two windows on one model', () => {
  const notes = makeWorkspace(themedNotes());
  let one: TestServer;
  let other: TestServer;

  const train = (server: TestServer, seed: number) => server.train(notes, { epochs: 1, seed });
  const answer = (server: TestServer) => server.ask('word2vec/similar', { query: 'otter', top: 3 });
  const savedSeed = async () => (await loadModel(one.modelPath)).report?.settings.seed;
  const files = () => readdirSync(dirname(one.modelPath));

  async function startEndlessRun(cancellation?: CancellationTokenSource) {
    const outcome = one.train(notes, endlessSettings, cancellation?.token);
    await eventually(() => assert.ok(one.progress.some(({ training }) => training)));
    return { outcome };
  }

  before(() => {
    one = new TestServer();
    other = new TestServer(one.modelPath);
  });

  after(() => Promise.all([one.kill(), other.kill()]));

  it('train at once, and both answer from the model that was saved last', async () => {
    assert.deepEqual(await Promise.all([train(one, 1), train(other, 2)]), ['trained', 'trained']);
    assert.deepEqual(await answer(one), await answer(other));
    assert.deepEqual(files(), ['model.w2v']);
  });

  it('answer from a whole model, old or new, all through a swap', async () => {
    await train(one, 1);
    const answers = [await answer(one)];
    let isTraining = true;
    async function keepAsking(server: TestServer) {
      while (isTraining) answers.push(await answer(server));
      answers.push(await answer(server));
    }
    await Promise.all([
      train(one, 2).finally(() => (isTraining = false)),
      ...[one, one, other].map(keepAsking),
    ]);
    const distinct = [...new Set(answers.map((each) => JSON.stringify(each)))];
    assert.deepEqual(distinct, [JSON.stringify(answers[0]), JSON.stringify(await answer(other))]);
  });

  it('keep the last of several runs that one asks for in a row', async () => {
    const { outcome } = await startEndlessRun();
    const outcomes = await Promise.all([outcome, one.train(notes, endlessSettings), train(one, 3)]);
    assert.deepEqual(outcomes, ['cancelled', 'cancelled', 'trained']);
    assert.equal(await savedSeed(), 3);
  });

  it('keep the vectors that one imports during its own run', async () => {
    const { outcome } = await startEndlessRun();
    await one.ask('word2vec/import', { path: fileOf(ROYAL_VECTORS) });
    assert.equal(await outcome, 'cancelled');
    assert.deepEqual(await other.ask('word2vec/status', {}), { kind: 'ready', words: 6 });
  });

  it('keep the model that one saves while the other runs and then cancels', async () => {
    const cancellation = new CancellationTokenSource();
    const { outcome } = await startEndlessRun(cancellation);
    await train(other, 4);
    assert.deepEqual(await answer(one), await answer(other));
    cancellation.cancel();
    assert.equal(await outcome, 'cancelled');
    assert.equal(await savedSeed(), 4);
  });

  it('both lose the model that one deletes during its own run, and get the next', async () => {
    const { outcome } = await startEndlessRun();
    await one.ask('word2vec/delete', {});
    assert.equal(await outcome, 'cancelled');
    assert.deepEqual(files(), []);
    assert.deepEqual(await other.ask('word2vec/status', {}), { kind: 'absent' });
    await checkRefused(answer(other), /no model yet/);
    const output = fileOf('');
    await checkRefused(
      other.ask('word2vec/export', { format: 'text', vectors: 'input', output }),
      /no model yet/,
    );
    await train(other, 5);
    assert.deepEqual(await answer(one), await answer(other));
  });
});
