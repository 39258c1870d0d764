import assert from 'node:assert/strict';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../../support/eventually';
import { canListProcesses, descendantsOf, isAlive } from '../../support/processes';
import { describeWhere } from '../../support/skipping';
import { endlessSettings } from '../../support/themed-notes';
import { makeWorkspace } from '../../support/workspace';
import {
  agreeing,
  deleteModel,
  ensureModel,
  hoverAt,
  importFrom,
  messagesOf,
  processesOfRun,
  run,
  withSettings,
  withUser,
} from './actions';

describeWhere(canListProcesses, 'ps')('overlapping requests', () => {
  const vectors = vscode.Uri.file(join(makeWorkspace({ 'a.vec': 'otter 1 0\nstoat 1 0.1\n' }), 'a.vec'));
  const trainers = () => descendantsOf(process.pid).filter(({ command }) => command.includes('trainer.js'));
  let trainedHover: Awaited<ReturnType<typeof hoverAt>>;

  beforeEach(async () => {
    await ensureModel();
    if (/stoat/.test((await hoverAt()).text)) await run('word2vec.train');
    trainedHover = await hoverAt();
  });

  after(deleteModel);

  /** Does something that must end an endless run, and gives what the user was told. */
  function interrupt(action: (processes: { server: number; trainer: number }) => unknown): Promise<string> {
    return messagesOf(() =>
      withSettings('word2vec', endlessSettings, async () => {
        const training = run('word2vec.train');
        const processes = await processesOfRun();
        await action(processes);
        await training;
        await eventually(() => assert.ok(!isAlive(processes.trainer)));
      }),
    );
  }

  function changeFolders(start: number, deleted: number, ...added: string[]): Promise<unknown> {
    return new Promise((resolve) => {
      vscode.workspace.onDidChangeWorkspaceFolders(resolve);
      const folders = added.map((path) => ({ uri: vscode.Uri.file(path) }));
      assert.ok(vscode.workspace.updateWorkspaceFolders(start, deleted, ...folders));
    });
  }

  it('Train twice makes one run, and one announcement', async () => {
    const told = await messagesOf(() => Promise.all([run('word2vec.train'), run('word2vec.train')]));
    assert.match(told, /^Learnt [^\n]*$/);
  });

  it('the old model answers during a run, and after it is cancelled', async () => {
    const told = await interrupt(async ({ trainer }) => {
      const second = run('word2vec.train');
      assert.deepEqual(await hoverAt(), trainedHover);
      assert.deepEqual(
        trainers().map(({ pid }) => pid),
        [trainer],
      );
      await run('word2vec.cancel');
      await second;
    });
    assert.equal(told, '');
    assert.deepEqual(await hoverAt(), trainedHover);
  });

  it('every hover answers while the model is swapped', async () => {
    let isDone = false;
    const swap = importFrom(vectors).finally(() => (isDone = true));
    const texts = new Set<string>();
    while (!isDone) texts.add((await hoverAt()).text);
    await swap;
    const imported = (await hoverAt()).text;
    assert.match(imported, /stoat/);
    assert.deepEqual(texts.add(imported), new Set([trainedHover.text, imported]));
  });

  it('Delete Model ends a run, and leaves no model', async () => {
    assert.match(await interrupt(deleteModel), /^Deleted[^\n]*$/);
    assert.equal(await hoverAt(), undefined);
  });

  it('an import takes the place of a run, and of another import', async () => {
    const importTwice = () =>
      withUser({ ...agreeing, showOpenDialog: async () => [vectors] }, () =>
        Promise.all([run('word2vec.import'), run('word2vec.import')]),
      );
    assert.match(await interrupt(importTwice), /^Imported 2 words\.[^\n]*$/);
    assert.match((await hoverAt()).text, /stoat/);
  });

  it('Train does not undo an import that is under way', async () => {
    let training: Thenable<unknown> | undefined;
    // The import's progress appears as it begins.
    const withProgress = () => (training = run('word2vec.train'));
    const told = await messagesOf(() => importFrom(vectors, { withProgress }).then(() => training));
    assert.match(told, /^Vectors are being imported.*\nImported 2 words/);
    assert.match((await hoverAt()).text, /stoat/);
  });

  it('an added folder ends a run, and its removal brings the model back', async () => {
    const told = await interrupt(() => changeFolders(1, 0, makeWorkspace()));
    assert.match(told, /folders have changed/);
    assert.equal(await hoverAt(), undefined);
    await changeFolders(1, 1);
    await eventually(async () => assert.deepEqual(await hoverAt(), trainedHover));
  });

  it('a killed trainer is reported, and the old model stays', async () => {
    assert.match(await interrupt(({ trainer }) => process.kill(trainer, 'SIGKILL')), /SIGKILL/);
    assert.deepEqual(await hoverAt(), trainedHover);
  });

  it('a killed server is reported, and comes back', async () => {
    assert.match(await interrupt(({ server }) => process.kill(server, 'SIGKILL')), /server stopped/);
    await eventually(async () => assert.deepEqual(await hoverAt(), trainedHover));
  });

  it('a server that has just died is not taken for a damaged model', async () => {
    const [server] = descendantsOf(process.pid).filter(({ command }) => command.includes('dist/server.js'));
    const told = await messagesOf(() => {
      process.kill(server.pid, 'SIGKILL');
      // Without a turn of the event loop, so that the request goes out before the extension knows.
      while (isAlive(server.pid));
      return run('word2vec.showReport');
    });
    assert.equal(told, '');
    assert.deepEqual(await hoverAt(), trainedHover);
    await run('workbench.action.closeAllEditors');
  });
});
