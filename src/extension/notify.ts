import * as vscode from 'vscode';
import { errorCodes } from '../protocol/messages';
import { log } from './log';
import { notificationText } from './plain-text';

/** JSON-RPC's `PendingResponseRejected`, from the library that only the client's bundle holds. */
const CONNECTION_LOST = -32097;

/** A button of a notification. */
export interface Action extends vscode.MessageItem {
  run(): unknown;
}

export function commandAction(title: string, id: string, ...args: unknown[]): Action {
  return { title, run: () => vscode.commands.executeCommand(id, ...args) };
}

/** Shows a notification without waiting for the user to answer it. */
export function notify(level: 'info' | 'warn' | 'error', message: string, ...actions: Action[]): void {
  log[level](message);
  const show = {
    info: vscode.window.showInformationMessage,
    warn: vscode.window.showWarningMessage,
    error: vscode.window.showErrorMessage,
  }[level];
  Promise.resolve(show(notificationText(message), ...actions))
    .then((action) => action?.run())
    .catch(showFailure);
}

/** Asks before something is lost. */
export async function confirm(question: string, detail: string, verb: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, verb)) !== undefined;
}

/** `remedies` are offered where the input was at fault. */
export function showFailure(error: unknown, ...remedies: Action[]): void {
  const { code, message } = error as { code?: unknown; message: string };
  const showLog = { title: vscode.l10n.t('Show Log'), run: () => log.show() };
  if (code === errorCodes.badSetting) notify('error', message, ...remedies);
  else if (code === errorCodes.badInput) notify('error', message, ...remedies, showLog);
  else if (code === CONNECTION_LOST)
    notify('error', vscode.l10n.t('The Word2Vec server stopped unexpectedly. Try again.'), showLog);
  else
    notify('error', vscode.l10n.t('Word2Vec failed. Try again, or look at the log. ({0})', message), showLog);
}
