import * as vscode from 'vscode';
import type { Use } from '../protocol/messages';
import { log } from './log';
import { placeOf } from './places';

/** Rows that are only passed over, by a held key or by typing, are not opened. */
const REST_MS = 120;

/** Shows places behind a list without moving any cursor, and can put the editors back as they were. */
export class Preview {
  private readonly viewColumn = vscode.window.tabGroups.activeTabGroup.viewColumn;
  private readonly originalTab = this.tabs.find(({ isActive }) => isActive);
  private readonly wasPreviewTab = this.originalTab?.isPreview;
  private readonly alreadyOpen = new Set(this.tabs.map(fileOf));
  private readonly origin = viewOf(vscode.window.activeTextEditor);
  private readonly highlight = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.rangeHighlightBackground'),
    outline: '1px solid',
    outlineColor: new vscode.ThemeColor('focusBorder'),
  });
  private readonly shown = new Set<string>();
  private timer?: NodeJS.Timeout;
  private showing: Promise<void> = Promise.resolve();

  show(use: Use | undefined): void {
    clearTimeout(this.timer);
    if (!use) return;
    this.timer = setTimeout(() => {
      this.showing = this.showing.then(() => this.reveal(use)).catch((error) => log.warn(String(error)));
    }, REST_MS);
  }

  /** Closes the tabs that were opened only to be looked at, except that of the path `kept`. */
  async end(kept?: string): Promise<void> {
    clearTimeout(this.timer);
    await this.showing;
    this.highlight.dispose();
    const opened = this.tabs.filter((tab) => {
      const file = fileOf(tab);
      return file && file !== kept && this.shown.has(file) && !this.alreadyOpen.has(file) && !tab.isDirty;
    });
    if (opened.length > 0) await vscode.window.tabGroups.close(opened, true);
  }

  /** Returns to the editor, the selection and the view from before the first preview. */
  async cancel(): Promise<void> {
    clearTimeout(this.timer);
    await this.showing;
    if (this.shown.size > 0) await this.restore();
    await this.end();
  }

  /** VS Code replaces its tab and group objects as editors open, so they are looked up each time. */
  private get tabs(): readonly vscode.Tab[] {
    return vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn === this.viewColumn)?.tabs ?? [];
  }

  private async reveal(use: Use): Promise<void> {
    const place = await placeOf(use);
    if (!place) return;
    this.shown.add(vscode.Uri.file(use.path).fsPath);
    const options = { viewColumn: this.viewColumn, preview: true, preserveFocus: true };
    const editor = await vscode.window.showTextDocument(place.document, options);
    editor.setDecorations(this.highlight, [place.range]);
    editor.revealRange(place.range, vscode.TextEditorRevealType.InCenter);
  }

  private async restore(): Promise<void> {
    const { origin } = this;
    const options = { viewColumn: this.viewColumn, preview: this.wasPreviewTab };
    if (origin && this.originalTab && fileOf(this.originalTab) === origin.document.uri.fsPath) {
      const editor = await vscode.window.showTextDocument(origin.document, options);
      editor.selections = origin.selections;
      if (this.shown.has(origin.document.uri.fsPath))
        editor.revealRange(origin.visible, vscode.TextEditorRevealType.InCenter);
      return;
    }
    const index = this.tabs.findIndex(({ label }) => label === this.originalTab?.label);
    if (index >= 0) await vscode.commands.executeCommand('workbench.action.openEditorAtIndex', index);
  }
}

/** An editor's own fields move on with it. */
function viewOf(
  editor: vscode.TextEditor | undefined,
): (Pick<vscode.TextEditor, 'document' | 'selections'> & { visible: vscode.Range }) | undefined {
  if (!editor) return undefined;
  const { document, selections, visibleRanges } = editor;
  const [first = editor.selection, last = first] = [visibleRanges[0], visibleRanges.at(-1)];
  const middle = Math.round((first.start.line + last.end.line) / 2);
  return { document, selections, visible: new vscode.Range(middle, 0, middle, 0) };
}

function fileOf({ input }: vscode.Tab): string | undefined {
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputNotebook;
  return isFile ? input.uri.fsPath : undefined;
}
