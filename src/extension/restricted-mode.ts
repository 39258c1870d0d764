import * as vscode from 'vscode';
import { capabilities } from '../../package.json';

/** The training settings of the workspace that do not apply, since it is not trusted. */
export function ignoredSettings(): string[] {
  if (vscode.workspace.isTrusted) return [];
  const configuration = vscode.workspace.getConfiguration();
  return capabilities.untrustedWorkspaces.restrictedConfigurations.filter(
    (name) => configuration.inspect(name)?.workspaceValue !== undefined,
  );
}
