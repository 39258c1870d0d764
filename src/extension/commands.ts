import * as vscode from 'vscode';
import { errorCodes } from '../protocol/messages';
import { log } from './log';
import { notificationText } from './plain-text';
import type { WorkspaceModel } from './workspace-model';

/** JSON-RPC's `PendingResponseRejected`, from the library that only the client's bundle holds. */
const CONNECTION_LOST = -32097;

/** A button of a notification. */
export interface Action extends vscode.MessageItem {
  run(): unknown;
}

/** Registers a command whose failures reach the user with a next step. */
export function registerCommand(id: string, run: (...args: unknown[]) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(id, (...args) => run(...args).catch(showFailure));
}

export function commandAction(title: string, id: string, ...args: unknown[]): Action {
  return { title, run: () => vscode.commands.executeCommand(id, ...args) };
}

/** Shows a notification without waiting for the user to answer it. */
export function notify(level: 'info' | 'error', message: string, ...actions: Action[]): void {
  log[level](message);
  const show = level === 'info' ? vscode.window.showInformationMessage : vscode.window.showErrorMessage;
  void show(notificationText(message), ...actions).then((action) => action?.run());
}

export function showFailure(error: unknown): void {
  const { code, message } = error as { code?: unknown; message: string };
  const settings = commandAction(
    vscode.l10n.t('Open Settings'),
    'workbench.action.openSettings',
    'word2vec.',
  );
  const showLog = { title: vscode.l10n.t('Show Log'), run: () => log.show() };
  if (code === errorCodes.badSetting) notify('error', message, settings);
  else if (code === errorCodes.badInput) notify('error', message, settings, showLog);
  else if (code === CONNECTION_LOST)
    notify('error', vscode.l10n.t('The Word2Vec server stopped unexpectedly. Try again.'), showLog);
  else
    notify('error', vscode.l10n.t('Word2Vec failed. Try again, or look at the log. ({0})', message), showLog);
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
