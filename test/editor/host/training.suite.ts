import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../../support/eventually';
import { deleteModel, ensureModel, fileUri, hoverAt, run, withSettings, withUser } from './actions';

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

  it('writes nothing into the workspace', async () => {
    const names = (await vscode.workspace.fs.readDirectory(fileUri('.'))).map(([name]) => name);
    assert.deepEqual(
      names.filter((name) => !name.endsWith('.md')),
      [],
    );
  });

  it('deletes the model only once the user agrees', async () => {
    await withUser({ showWarningMessage: async () => undefined }, () => run('word2vec.deleteModel'));
    assert.ok(await hoverAt());
    await deleteModel();
    assert.equal(await hoverAt(), undefined);
  });
});
