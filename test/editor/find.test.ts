import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CodeServer } from '../support/code-server';
import { eventually } from '../support/eventually';
import { Explorer } from '../support/explorer';
import { REFUND_LINE, shopFiles } from '../support/shop-files';
import { startWithExtension, Workbench } from '../support/workbench';
import { makeWorkspace } from '../support/workspace';

describe('finding places in the editor', function () {
  this.timeout(240_000);
  let editor: CodeServer;
  let folder: string;
  let window: Workbench;

  before(async function () {
    editor = await startWithExtension(this, { settings: { 'word2vec.autoRefresh': false } });
    const files = shopFiles();
    folder = makeWorkspace({
      ...files,
      'old/checkout.ts': files['src/checkout.ts'].replaceAll('checkout', 'former'),
    });
    window = await Workbench.open(editor, folder);
    await window.statusItem.click();
    await window.waitForStatus(/\d+ words/);
  });

  after(() => editor?.stop());

  const press = (key: string) => window.page.keyboard.press(key);
  const row = (text: string | RegExp) => window.pickRows.filter({ hasText: text });
  const waitForCursor = (text: string) =>
    window.page.locator('[id="status.editor.selection"]', { hasText: text }).waitFor();
  const waitForTabs = (...names: string[]) =>
    eventually(async () =>
      assert.deepEqual(await window.page.locator('.tab .label-name').allInnerTexts(), names),
    );

  async function find(query: string): Promise<void> {
    await window.run('Word2Vec: Find by Description');
    await window.page.getByPlaceholder(/Describe what/).fill(query);
  }

  it('previews a row, and returns on Escape', async () => {
    await window.openFile('guide.md', 3, 4);
    await find('refund voucher');
    await row(`ledger.ts:${REFUND_LINE} › Ledger.settle`).getByText('this.pay(refund, voucher);').waitFor();
    await window.page.locator('.editor-instance .view-line', { hasText: 'voucher' }).waitFor();
    await press('Escape');
    await waitForTabs('guide.md');
    await waitForCursor('Ln 3, Col 4');
    await window.page.locator('.editor-instance .monaco-editor.focused').waitFor();
  });

  it('opens the place on Enter, even ahead of the answer', async () => {
    await find('refund voucher');
    await press('Enter');
    await waitForCursor(`Ln ${REFUND_LINE},`);
  });

  it('follows unsaved edits', async () => {
    await window.openFile('src/ledger.ts');
    await window.page.keyboard.type('\n\n\n');
    await find('refund voucher');
    await row(`ledger.ts:${REFUND_LINE + 3} `).click();
    await waitForCursor(`Ln ${REFUND_LINE + 3},`);
    await press('ControlOrMeta+Shift+K');
    await find('refund voucher');
    await row('Unsaved edits have removed').waitFor();
    await press('Escape');
    await window.run('File: Revert File');
  });

  it("previews and opens a notebook's cell", async () => {
    await window.openFile('guide.md', 3, 4);
    const cell = window.page.locator('.notebookOverlay .view-line:visible', { hasText: 'walrus' });
    await find('walrus');
    await row('field.ipynb, cell 2, line 2').waitFor();
    await window.page.locator('.tab.active', { hasText: 'field.ipynb' }).waitFor();
    await press('Escape');
    await window.page.locator('.tab', { hasText: 'field.ipynb' }).waitFor({ state: 'detached' });
    await find('walrus');
    await press('Enter');
    await cell.waitFor();
    await window.run('View: Close All Editors');
  });

  it('lists related files for the active editor', async () => {
    const rows = window.page.getByRole('tree', { name: 'Related Files' }).getByRole('treeitem');
    await window.openFile('src/till.ts');
    await window.run('Word2Vec: Show Related Files');
    await rows.filter({ hasText: /src.checkout\.ts.*(invoice|receipt|coupon)/ }).click();
    await window.page.locator('.tab.active', { hasText: 'checkout.ts' }).waitFor();
    await rows.filter({ hasText: /^till\.ts/ }).waitFor();
    await rows.filter({ hasText: /^old.checkout\.ts/ }).waitFor();
  });

  it('says that nothing fits, and offers to learn a new file', async () => {
    writeFileSync(join(folder, 'airships.md'), 'The zeppelin is moored.\n');
    await window.statusItem.locator('.codicon-history').waitFor();
    await find('zeppelin');
    await row('Nothing fits "zeppelin"').waitFor();
    await row('Train on Workspace').click();
    await window.statusItem.locator('.codicon-whole-word').waitFor();
    await find('zeppelin');
    await row('airships.md:1').waitFor();
    await press('Escape');
  });

  it('lists passages in the explorer', async () => {
    const explorer = new Explorer(window);
    await window.run('Word2Vec: Open Explorer');
    await explorer.search('refund voucher');
    // The file beside the explorer keeps its related files.
    await window.page
      .getByRole('tree', { name: 'Related Files' })
      .getByText('till.ts')
      .waitFor({ timeout: 5000 });
    await explorer
      .section('Passages')
      .getByRole('button', { name: /Ledger\.settle/ })
      .click();
    await waitForCursor(`Ln ${REFUND_LINE},`);
  });
});
