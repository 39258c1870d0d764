import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../../support/eventually';
import { canListProcesses, childRunning, isAlive } from '../../support/processes';
import { endlessSettings } from '../../support/themed-notes';
import { ensureModel, fileUri, hoverAt, run, withSettings } from './actions';

describe('training', () => {
  beforeEach(ensureModel);

  it('leaves out what files.exclude and search.exclude hide', async () => {
    await withSettings('files', { exclude: { 'fruit.md': true, 'animals.md': false } }, () =>
      withSettings('search', { exclude: { '**/vehicles.*': true } }, async () => {
        await run('word2vec.train');
      }),
    );
    assert.ok(await hoverAt('animals.md'));
    assert.equal(await hoverAt('fruit.md'), undefined);
    assert.equal(await hoverAt('vehicles.md'), undefined);
    await run('word2vec.train');
    assert.ok((await hoverAt('fruit.md')) && (await hoverAt('vehicles.md')));
  });

  it('shows a report that follows the model', async () => {
    await run('word2vec.showReport');
    const report = vscode.window.activeTextEditor?.document as vscode.TextDocument;
    assert.match(report.getText(), /dimensions/i);
    await withSettings('word2vec', { seed: 424_242 }, async () => void (await run('word2vec.train')));
    await eventually(() => assert.match(report.getText(), /424,?242/));
  });

  it('answers from the old model during a run, and after the run is cancelled', () =>
    withSettings('word2vec', endlessSettings, async () => {
      const before = await hoverAt();
      const runs = [run('word2vec.train'), run('word2vec.train')];
      assert.deepEqual(await hoverAt(), before);
      await run('word2vec.cancel');
      await Promise.all(runs);
      assert.deepEqual(await hoverAt(), before);
    }));

  it('comes back after the server is killed during a run', async function () {
    if (!canListProcesses) this.skip();
    await withSettings('word2vec', endlessSettings, async () => {
      const training = run('word2vec.train');
      const server = childRunning(process.pid, 'dist/server.js') as number;
      const trainer = await eventually(() => childRunning(server, 'trainer.js') ?? assert.fail('no trainer'));
      process.kill(server, 'SIGKILL');
      await training;
      await eventually(async () => assert.ok(await hoverAt()));
      await eventually(() => assert.ok(!isAlive(trainer)));
    });
  });

  it('writes nothing into the workspace', async () => {
    const names = (await vscode.workspace.fs.readDirectory(fileUri('.'))).map(([name]) => name);
    assert.deepEqual(
      names.filter((name) => !name.endsWith('.md') && name !== '.vscode'),
      [],
    );
  });

  it('forgets a deleted model', async () => {
    await run('word2vec.deleteModel');
    assert.equal(await hoverAt(), undefined);
  });
});
