import assert from 'node:assert/strict';
import { displayName, name, publisher } from '../../package.json';
import type { CodeServer } from '../support/code-server';
import { startWithExtension, Workbench } from '../support/workbench';
import { makeWorkspace } from '../support/workspace';

describe("the installed extension's page", function () {
  this.timeout(240_000);
  let editor: CodeServer;
  let window: Workbench;

  before(async function () {
    editor = await startWithExtension(this);
    window = await Workbench.open(editor, makeWorkspace({ 'notes.md': 'Notes' }));
    await window.page.getByRole('tab', { name: /^Extensions/ }).click();
    await window.page.locator(`.monaco-list-row[data-extension-id="${publisher}.${name}"]`).click();
  });

  after(() => editor?.stop());

  for (const [tab, heading] of Object.entries({ Details: displayName, Changelog: 'Changelog' })) {
    it(`has no broken image or dead link under ${tab}`, async () => {
      const { page } = window;
      await page.locator('.extension-editor .navbar').getByText(tab).click();
      const content = page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
      await content.getByRole('heading', { name: heading, level: 1 }).waitFor();
      // VS Code keeps the element, and strips an address that it will not follow.
      const broken = await content
        .locator('img:not([src]), a:not([href])')
        .evaluateAll((elements) => elements.map((element) => element.outerHTML));
      assert.deepEqual(broken, []);
      assert.doesNotMatch(await content.locator('body').innerText(), /<!--|\]\(|npm start/);
    });
  }
});
