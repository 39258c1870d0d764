import * as vscode from 'vscode';
import { notify, registerCommand } from '../commands';
import type { WorkspaceModel } from '../workspace-model';

export function registerDeleteModel(model: WorkspaceModel): vscode.Disposable[] {
  return [registerCommand('word2vec.deleteModel', () => deleteModel(model))];
}

async function deleteModel(model: WorkspaceModel): Promise<void> {
  await model.cancelTraining();
  if ((await model.refresh()).kind === 'absent') {
    notify('info', vscode.l10n.t('This workspace has no model to delete.'));
    return;
  }
  await model.ask('word2vec/delete', {});
  await model.refresh();
  notify('info', vscode.l10n.t("Deleted this workspace's model."));
}
