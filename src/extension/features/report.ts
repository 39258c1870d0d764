import * as vscode from 'vscode';
import { checkModelIsReady, registerCommand } from '../commands';
import type { WorkspaceModel } from '../workspace-model';

/** The training report, as a read-only document that follows the model. */
export function registerReport(model: WorkspaceModel): vscode.Disposable[] {
  const uri = vscode.Uri.from({
    scheme: 'word2vec',
    path: `${vscode.l10n.t('Word2Vec Training Report')}.txt`,
  });
  const changed = new vscode.EventEmitter<vscode.Uri>();
  return [
    changed,
    model.onDidChangeStatus(() => changed.fire(uri)),
    vscode.workspace.registerTextDocumentContentProvider(uri.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: (_uri, cancellation) =>
        model.status?.kind === 'ready'
          ? model.ask('word2vec/report', {}, cancellation)
          : vscode.l10n.t('This workspace has no model.'),
    }),
    registerCommand('word2vec.showReport', async () => {
      if (await checkModelIsReady(model)) await vscode.window.showTextDocument(uri);
    }),
  ];
}
