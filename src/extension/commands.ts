import * as vscode from 'vscode';
import { commandAction, notify, showFailure } from './notify';
import type { WorkspaceModel } from './workspace-model';

/** Registers a command whose failures reach the user with a next step. */
export function registerCommand(id: string, run: (...args: unknown[]) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(id, (...args) => run(...args).catch(showFailure));
}

/** Whether there is a model to ask. If not, says why and offers to train one. */
export async function checkModelIsReady(model: WorkspaceModel): Promise<boolean> {
  const status = await model.refresh();
  if (status.kind === 'ready') return true;
  const train = commandAction(vscode.l10n.t('Train on Workspace'), 'word2vec.train');
  if (model.progress)
    notify('info', vscode.l10n.t('The model is still training. Try again when it is ready.'));
  else if (status.kind === 'unreadable') notify('error', status.reason, train);
  else notify('info', vscode.l10n.t('Word2Vec has not learnt this workspace yet. Train it first.'), train);
  return false;
}

/** In a remote window, a file dialog can also name a file on the user's own computer, which the server cannot reach. */
export function checkIsOnDisk(file: vscode.Uri): boolean {
  if (file.scheme === 'file') return true;
  notify('error', vscode.l10n.t('Choose a file on the computer that holds the workspace.'));
  return false;
}
