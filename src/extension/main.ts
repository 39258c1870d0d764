import * as vscode from 'vscode';
import { registerCheckNames } from './features/check-names';
import { registerDeleteModel } from './features/delete-model';
import { registerExplorer } from './features/explorer';
import { registerExport } from './features/export';
import { registerFind } from './features/find';
import { registerHover } from './features/hover';
import { registerImport } from './features/import';
import { registerRelated } from './features/related';
import { registerReport } from './features/report';
import { registerSearchRelated } from './features/search-related';
import { registerSimilar } from './features/similar';
import { registerStatusItem } from './features/status-item';
import { registerSuggest } from './features/suggest';
import { registerTraining } from './features/train';
import { Freshness } from './freshness';
import { log } from './log';
import { Server } from './server';
import { WorkspaceModel } from './workspace-model';

const features: readonly ((model: WorkspaceModel, extensionUri: vscode.Uri) => vscode.Disposable[])[] = [
  registerTraining,
  registerHover,
  registerFind,
  registerRelated,
  registerSimilar,
  registerSearchRelated,
  registerSuggest,
  registerExplorer,
  registerCheckNames,
  registerImport,
  registerExport,
  registerReport,
  registerDeleteModel,
];

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server(context.extensionPath);
  const model = new WorkspaceModel(server, vscode.Uri.joinPath(context.globalStorageUri, 'models').fsPath);
  const freshness = new Freshness(model);
  context.subscriptions.push(
    log,
    model,
    freshness,
    ...registerStatusItem(model, freshness),
    ...features.flatMap((register) => register(model, context.extensionUri)),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
