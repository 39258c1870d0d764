import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import { confirm, notify } from '../notify';
import type { WorkspaceModel } from '../workspace-model';

export function registerDeleteModel(model: WorkspaceModel): vscode.Disposable[] {
  return [registerCommand('word2vec.deleteModel', () => deleteModel(model))];
}

async function deleteModel(model: WorkspaceModel): Promise<void> {
  if ((await model.refresh()).kind === 'absent' && !model.progress)
    return notify('info', vscode.l10n.t('This workspace has no model to delete.'));
  const question = vscode.l10n.t("Delete this workspace's model?");
  if (!(await confirm(question, describeLoss(model), vscode.l10n.t('Delete')))) return;
  await model.cancelTraining();
  await model.ask('word2vec/delete', {});
  await model.refresh();
  notify('info', vscode.l10n.t("Deleted this workspace's model."));
}

function describeLoss({ progress, isImported }: WorkspaceModel): string {
  if (progress) return vscode.l10n.t('The run that is under way will be cancelled.');
  return isImported
    ? vscode.l10n.t('To get it back, you will need the file that it was imported from.')
    : vscode.l10n.t('To get it back, you will have to train again.');
}
