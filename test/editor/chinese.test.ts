import type { CodeServer } from '../support/code-server';
import { themedNotes } from '../support/themed-notes';
import { startWithExtension, Workbench } from '../support/workbench';
import { makeWorkspace } from '../support/workspace';

describe('an editor in Chinese', function () {
  this.timeout(240_000);
  let editor: CodeServer;

  before(async function () {
    editor = await startWithExtension(this);
  });

  after(() => editor?.stop());

  async function open(files: Record<string, string>): Promise<Workbench> {
    const page = await editor.newPage();
    // A language pack would set this, but none can be had offline. VS Code's own strings stay English.
    await page.addInitScript('globalThis._VSCODE_NLS_LANGUAGE = "zh-cn"');
    await page.goto(editor.urlOf(makeWorkspace(files)));
    const window = new Workbench(page);
    await window.waitForStatus(/训练 Word2Vec/);
    await window.statusItem.click();
    return window;
  }

  it("shows the trainer's refusal in Chinese", async () => {
    const window = await open({ 'a.md': '你好', 'a.png': '' });
    await window.notification(/文本太少.*1 个文件.*不是文本/);
    await window.page.close();
  });

  it("shows the commands and the server's report in Chinese", async () => {
    const window = await open(themedNotes());
    await window.waitForStatus(/\d+ 个词/);
    await window.run('Word2Vec: 显示训练报告');
    await window.page.locator('.view-line', { hasText: /训练于\s\d+年/ }).waitFor();
  });
});
