import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { fileUri, hoverAt, run, withSettings } from './actions';

describe('ignore files', () => {
  before(() => vscode.workspace.fs.writeFile(fileUri('.ignore'), Buffer.from('fruit.md')));
  after(async () => {
    await vscode.workspace.fs.delete(fileUri('.ignore'));
    await run('word2vec.train');
  });

  it('count until search.useIgnoreFiles is turned off', async () => {
    await run('word2vec.train');
    assert.equal(await hoverAt('fruit.md'), undefined);
    await withSettings('search', { useIgnoreFiles: false }, async () => {
      await run('word2vec.train');
      assert.ok(await hoverAt('fruit.md'));
    });
  });
});
