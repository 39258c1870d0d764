import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { makeWorkspace } from '../../support/workspace';
import { deleteModel, ensureModel, hoverAt, importFrom, messagesOf, run, withUser } from './actions';

describe('import and export', () => {
  beforeEach(ensureModel);
  afterEach(deleteModel);

  const fileOf = (text: string, name = 'a.vec') =>
    vscode.Uri.file(join(makeWorkspace({ [name]: text }), name));

  function exportTo(file: vscode.Uri, ...labels: string[]): Promise<string> {
    const user = {
      showQuickPick: async (items: vscode.QuickPickItem[]) =>
        items.find(({ label }) => labels.includes(label)),
      showSaveDialog: async () => file,
    };
    return messagesOf(() => withUser(user, () => run('word2vec.export')));
  }

  it('exports the matrix that is chosen', async () => {
    const [input, output] = [fileOf(''), fileOf('')];
    assert.match(await exportTo(input, 'word2vec text', 'Input matrix'), /^Exported \d+ vectors/);
    await exportTo(output, 'word2vec text', 'Output matrix');
    const [v, u] = [input, output].map(({ fsPath }) => readFileSync(fsPath, 'utf8').split('\n'));
    assert.equal(v[0], u[0]);
    assert.notEqual(v[1], u[1]);
  });

  it('keeps as many words of a large file as the user says', async () => {
    const rows = Array.from({ length: 20_000 }, (_, row) => `word${row} 1 ${row}\n`);
    const file = fileOf(rows.join(''));
    truncateSync(file.fsPath, 2 ** 28);
    assert.match(
      await messagesOf(() => importFrom(file, { showInputBox: async () => '3' })),
      /^Imported 3 words/,
    );
  });

  it('refuses a path on another computer', async () => {
    const elsewhere = fileOf('a 1 0\nb 0 1\n').with({ scheme: 'vscode-local' });
    assert.match(await messagesOf(() => importFrom(elsewhere)), /^Choose a file on the computer/);
    assert.match(
      await exportTo(elsewhere, 'word2vec text', 'Input matrix'),
      /^Choose a file on the computer/,
    );
    assert.equal(readFileSync(elsewhere.fsPath, 'utf8'), 'a 1 0\nb 0 1\n');
  });

  it("makes no link of a refused file's name, and keeps the model", async () => {
    const told = await messagesOf(() => importFrom(fileOf('', '[a](b).vec')));
    assert.ok(told.includes('[a]\u200b(b).vec'), told);
    assert.ok(await hoverAt());
  });

  it('keeps the control characters of an imported word out of the hover', async () => {
    await importFrom(fileOf('otter 1 0\nab\u202ecd 1 0.1\n'));
    assert.match((await hoverAt()).text, /^Used like ` ab\ufffdcd `/);
  });
});
