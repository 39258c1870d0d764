import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { eventually } from '../support/eventually';
import { TestServer } from '../support/language-server';
import { startW2v } from '../support/launch';
import { canListProcesses } from '../support/processes';
import { describeWhere } from '../support/skipping';
import { makeWorkspace } from '../support/workspace';
import { bulkyModel, temporaryBytes } from './bulky-model';
import { KillTrial, victims } from './kill-trial';

const describeWithSignals = describeWhere(canListProcesses, 'POSIX signals and ps');

describeWithSignals('a kill in mid-save leaves the old model, and no process or temporary file', () => {
  let trial: KillTrial;
  before(() => {
    trial = new KillTrial();
    return trial.start();
  });
  after(() => trial.stop());

  for (const victim of victims) {
    it(victim, async () => {
      let misses = 0;
      while ((await trial.round(victim, 'at the save')) !== 'mid-save') assert.ok(++misses < 10);
    });
  }
});

describeWithSignals('an export that is cut short leaves the old file, and no other', () => {
  let server: TestServer;
  let folder: string;
  const output = () => join(folder, 'vectors.txt');
  const request = () => ({ format: 'text', vectors: 'ranking', output: output() }) as const;

  async function untilWriting() {
    while (temporaryBytes(folder) === 0) await setTimeout(1);
  }

  function checkFolder() {
    assert.deepEqual(readdirSync(folder), ['vectors.txt']);
    assert.ok(readFileSync(output(), 'utf8') === 'old');
  }

  before(() => {
    server = new TestServer();
    return server.train(bulkyModel.makeText(20_000), bulkyModel.settings);
  });
  beforeEach(() => (folder = makeWorkspace({ 'vectors.txt': 'old' })));
  after(() => server.kill());

  it('when it is cancelled, and answers meanwhile', async () => {
    const similar = () => server.ask('word2vec/similar', { query: 'w1', top: 3 });
    const answer = await similar();
    const cancellation = new CancellationTokenSource();
    const outcome = server.ask('word2vec/export', request(), cancellation.token);
    await untilWriting();
    assert.deepEqual(await similar(), answer);
    cancellation.cancel();
    await assert.rejects(outcome, { code: LSPErrorCodes.RequestCancelled });
    checkFolder();
  });

  it('when the server is killed', async () => {
    const doomed = new TestServer(server.modelPath);
    const refused = assert.rejects(doomed.ask('word2vec/export', request()));
    await untilWriting();
    await Promise.all([doomed.kill(), refused]);
    await eventually(checkFolder);
  });

  it('when w2v is interrupted', async () => {
    const { child, ended } = startW2v([
      'export',
      '--format',
      'text',
      '--output',
      output(),
      '--model',
      server.modelPath,
    ]);
    await untilWriting();
    child.kill('SIGINT');
    assert.equal((await ended).signal, 'SIGINT');
    checkFolder();
  });
});
