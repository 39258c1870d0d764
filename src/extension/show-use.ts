import * as vscode from 'vscode';
import type { Use } from '../protocol/messages';
import { notify } from './notify';
import { rangeOf } from './positions';

/** Opens the file with the word selected, if it is a file of the workspace. */
export async function showUse(
  word: string,
  use: Use | undefined,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const file = use && vscode.Uri.file(use.path);
  if (file && vscode.workspace.getWorkspaceFolder(file))
    await vscode.window.showTextDocument(file, { selection: rangeOf(use.line, use), viewColumn });
  else notify('info', vscode.l10n.t('Found no use of "{0}". If the files have changed, train again.', word));
}
