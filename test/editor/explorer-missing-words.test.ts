import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CodeServer } from '../support/code-server';
import { eventually } from '../support/eventually';
import { Explorer } from '../support/explorer';
import { themedNotes } from '../support/themed-notes';
import { startWithExtension, Workbench } from '../support/workbench';
import { makeWorkspace } from '../support/workspace';

describe('the explorer, for a term without a vector', function () {
  this.timeout(240_000);
  let editor: CodeServer;
  let folder: string;
  let explorer: Explorer;

  before(async function () {
    editor = await startWithExtension(this, { settings: { 'word2vec.autoRefresh': false } });
    const cells = ['Field notes', 'Seen today:\nhungry stoat digs'].map((source) => ({
      cell_type: 'markdown',
      metadata: {},
      source,
    }));
    const notebook = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 2 });
    folder = makeWorkspace({
      ...themedNotes(),
      'field.ipynb': notebook,
      'pairs.md': 'See otter.badger today.\n',
    });
    explorer = new Explorer(await Workbench.open(editor, folder));
    await explorer.window.run('Word2Vec: Open Explorer');
    await explorer.button('Train on Workspace').click();
    await explorer.waitForLayout();
  });

  after(() => editor?.stop());

  it('says that it was read as several words, and lists its lines', async () => {
    await explorer.search('otter.badger');
    await explorer.frame.locator('.note').waitFor();
    await explorer.section('In the workspace').getByText('pairs.md:1').waitFor();
  });

  it("names a use's notebook cell", async () => {
    await explorer.search('stoat');
    await explorer.section('In the workspace').getByText('field.ipynb, cell 2, line 2').waitFor();
  });

  it('offers to train if the model is older than the word', async () => {
    writeFileSync(join(folder, 'more.md'), themedNotes()['fruit.md'].replaceAll('mango', 'quince'));
    // The server may answer from a comparison that it made just before the file came.
    await eventually(async () => {
      await explorer.button('Overview').click();
      await explorer.search('quince');
      assert.ok(await explorer.button('Train Again').isVisible());
    });
    await explorer.button('Train Again').click();
    await explorer.section('Used alike').waitFor();
  });
});
