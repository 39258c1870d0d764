import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import { loadPage } from '../explorer/page';
import { ExplorerPanel } from '../explorer/panel';
import { wordAtCursor } from '../word-at-cursor';
import type { WorkspaceModel } from '../workspace-model';

const VIEW_TYPE = 'word2vec.explorer';

/** "Open Explorer". A string argument is the query to show. */
export function registerExplorer(model: WorkspaceModel, extensionUri: vscode.Uri): vscode.Disposable[] {
  let explorer: ExplorerPanel | undefined;

  function adopt(panel: vscode.WebviewPanel): void {
    // A tab restored in the background wakes late, perhaps after the command has opened another.
    explorer?.panel.dispose();
    explorer = new ExplorerPanel(panel, model);
    panel.onDidDispose(() => (explorer = undefined));
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media/explorer/icon.svg');
    loadPage(panel.webview, extensionUri);
  }

  async function open(given: unknown): Promise<void> {
    // The editor's context menu passes its file.
    const isFromMenu = given instanceof vscode.Uri && model.status?.kind === 'ready';
    const query = isFromMenu ? (await wordAtCursor(model))?.text : given;
    if (explorer) explorer.reveal();
    else {
      const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
      const title = vscode.l10n.t('Word2Vec Explorer');
      adopt(vscode.window.createWebviewPanel(VIEW_TYPE, title, column, { retainContextWhenHidden: true }));
    }
    if (query && typeof query === 'string') explorer?.search(query);
  }

  return [
    registerCommand('word2vec.explore', open),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => adopt(panel),
    }),
  ];
}
