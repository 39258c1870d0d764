import * as vscode from 'vscode';
import { checkIsOnDisk, registerCommand } from '../commands';
import { commandAction, confirm, notify } from '../notify';
import { showProgress } from '../show-progress';
import { formatCount } from '../wording';
import { workspaceFolders } from '../workspace';
import type { WorkspaceModel } from '../workspace-model';

/** From this size on, the user is asked whether the start of the file will do. */
const LARGE_FILE_BYTES = 2 ** 28;

export function registerImport(model: WorkspaceModel): vscode.Disposable[] {
  return [registerCommand('word2vec.import', () => importVectors(model))];
}

async function importVectors(model: WorkspaceModel): Promise<void> {
  if (workspaceFolders().length === 0) {
    const open = commandAction(vscode.l10n.t('Open Folder'), 'workbench.action.files.openFolder');
    notify('error', vscode.l10n.t('A model belongs to a folder. Open one, then import.'), open);
    return;
  }
  const [file] =
    (await vscode.window.showOpenDialog({
      title: vscode.l10n.t('Import word2vec, GloVe or fastText Vectors'),
      openLabel: vscode.l10n.t('Import'),
      defaultUri: workspaceFolders()[0],
    })) ?? [];
  if (!file || !checkIsOnDisk(file)) return;
  const limit = (await vscode.workspace.fs.stat(file)).size < LARGE_FILE_BYTES ? '' : await askForLimit();
  if (limit === undefined || !(await mayReplace(model))) return;

  const run = model.import({ path: file.fsPath, limit: Number(limit) || undefined });
  showProgress(model, run, 'reading');
  const outcome = await run;
  if (outcome === 'cancelled' || model.status?.kind !== 'ready') return;
  notify(
    'info',
    [vscode.l10n.t('Imported {0} words.', formatCount(model.status.words)), ...outcome.notes].join(' '),
    commandAction(vscode.l10n.t('Find Similar Words'), 'word2vec.similar'),
  );
}

function askForLimit(): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: vscode.l10n.t('How many words should be kept?'),
    prompt: vscode.l10n.t(
      'This file is large, and its most frequent words usually come first. Empty keeps all.',
    ),
    value: '200000',
    validateInput: (text) =>
      /^\s*(?:[1-9]\d*)?\s*$/.test(text) ? undefined : vscode.l10n.t('Give a whole number from 1 up.'),
  });
}

async function mayReplace(model: WorkspaceModel): Promise<boolean> {
  if ((await model.refresh()).kind !== 'ready' && !model.progress) return true;
  const detail = model.progress
    ? vscode.l10n.t('The run that is under way will be cancelled.')
    : vscode.l10n.t('If the file cannot be imported, the model stays as it is.');
  const question = vscode.l10n.t("Replace this workspace's model with the imported vectors?");
  return confirm(question, detail, vscode.l10n.t('Replace'));
}
