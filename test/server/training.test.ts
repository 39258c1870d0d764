import assert from 'node:assert/strict';
import { getPriority } from 'node:os';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { errorCodes } from '../../src/protocol/messages';
import { eventually } from '../support/eventually';
import { TestServer } from '../support/language-server';
import { canListProcesses, childRunning, isAlive } from '../support/processes';
import { endlessSettings, themedNotes } from '../support/themed-notes';
import { makeWorkspace } from '../support/workspace';

describe('training over LSP', () => {
  const folder = makeWorkspace(themedNotes());
  const itWithProcesses = canListProcesses ? it : it.skip;
  let server: TestServer;
  let firstAnswer: unknown;

  const answer = (from = server) => from.ask('word2vec/similar', { query: 'otter', top: 3 });

  beforeEach(async () => {
    server = new TestServer();
    assert.equal(await server.train(folder, { epochs: 2 }), 'trained');
    firstAnswer = await answer();
  });

  afterEach(() => server.kill());

  async function startEndlessRun() {
    const cancellation = new CancellationTokenSource();
    const outcome = server.train(folder, endlessSettings, cancellation.token);
    await eventually(() =>
      assert.ok(server.progress.some(({ secondsLeft, training }) => secondsLeft && training)),
    );
    return { outcome, cancellation, trainer: childRunning(server.pid, 'trainer.js') as number };
  }

  it('reports each phase in turn', () => {
    const phases = new Set(server.progress.map(({ phase }) => phase));
    assert.deepEqual([...phases], ['finding', 'reading', 'training', 'saving']);
  });

  it('answers from the new model at once, on every server that shares it', async () => {
    const other = new TestServer(server.modelPath);
    try {
      assert.deepEqual(await answer(other), firstAnswer);
      await server.train(folder, { epochs: 3 });
      assert.notDeepEqual(await answer(), firstAnswer);
      assert.deepEqual(await answer(other), await answer());
    } finally {
      await other.kill();
    }
  });

  it('refuses a bad setting and too little text, and keeps the model', async () => {
    await assert.rejects(server.train(folder, { dimensions: 0 }), {
      code: errorCodes.badSetting,
      message: /word2vec\.dimensions must be a whole number from 1/,
    });
    await assert.rejects(server.train(makeWorkspace({ 'note.md': 'Hello there.' })), {
      code: errorCodes.badInput,
      message: /text|words/,
    });
    assert.deepEqual(await answer(), firstAnswer);
  });

  itWithProcesses('answers during a run at low priority, and ends the trainer on cancel', async () => {
    const { outcome, cancellation, trainer } = await startEndlessRun();
    assert.ok(getPriority(trainer) >= 10);
    assert.deepEqual(await answer(), firstAnswer);
    cancellation.cancel();
    assert.equal(await outcome, 'cancelled');
    assert.ok(!isAlive(trainer));
    assert.deepEqual(await answer(), firstAnswer);
  });

  itWithProcesses('reports a trainer that was killed, and keeps the model', async () => {
    const { outcome, trainer } = await startEndlessRun();
    process.kill(trainer, 'SIGKILL');
    await assert.rejects(outcome, /stopped unexpectedly \(SIGKILL\)/);
    assert.deepEqual(await answer(), firstAnswer);
  });

  itWithProcesses('leaves no trainer behind when the server is killed', async () => {
    const { outcome, trainer } = await startEndlessRun();
    assert.ok(isAlive(trainer));
    await Promise.all([assert.rejects(outcome), server.kill()]);
    await eventually(() => assert.ok(!isAlive(trainer)));
  });
});
