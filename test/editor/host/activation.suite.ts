import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { contributes } from '../../../package.json';
import { canListProcesses, childRunning } from '../../support/processes';
import { hoverAt, run } from './actions';

// Suites run in alphabetical order, so this one sees the extension before any training.
describe('activation', () => {
  it('registers the commands of the manifest', async () => {
    // VS Code adds commands of its own under each view's id, such as `.focus`.
    const registered = (await vscode.commands.getCommands()).filter((id) => /^word2vec\.[^.]+$/.test(id));
    assert.deepEqual(registered.sort(), contributes.commands.map(({ command }) => command).sort());
  });

  it('starts no server and loads no client while there is no model', async () => {
    assert.equal(await hoverAt(), undefined);
    for (const command of ['similar', 'showReport', 'cancel', 'deleteModel'])
      await run(`word2vec.${command}`);
    const isLoaded = (bundle: string) => Object.keys(require.cache).some((path) => path.endsWith(bundle));
    assert.ok(isLoaded('extension.js'));
    assert.ok(!isLoaded('language-client.js'));
    if (canListProcesses) assert.equal(childRunning(process.pid, 'dist/server.js'), undefined);
  });
});
