import assert from 'node:assert/strict';
import { join } from 'node:path';
import * as vscode from 'vscode';

export const run = vscode.commands.executeCommand;

export function fileUri(name: string): vscode.Uri {
  return vscode.Uri.file(join(vscode.workspace.workspaceFolders?.[0].uri.fsPath as string, name));
}

/** Our hover at a place in a file; by default, on "otter". */
export async function hoverAt(name = 'animals.md', line = 0, character = 8) {
  const { uri } = await vscode.workspace.openTextDocument(fileUri(name));
  const position = new vscode.Position(line, character);
  const [hover] = await run<vscode.Hover[]>('vscode.executeHoverProvider', uri, position);
  return hover && { text: (hover.contents[0] as vscode.MarkdownString).value, range: hover.range };
}

export async function ensureModel(): Promise<void> {
  if (!(await hoverAt())) await run('word2vec.train');
  assert.ok(await hoverAt(), 'training gave no model');
}

/** Runs `body` under these settings of a section, and then takes them back. */
export async function withSettings(
  section: string,
  settings: object,
  body: () => Promise<void>,
): Promise<void> {
  const update = (key: string, value: unknown) =>
    vscode.workspace.getConfiguration(section).update(key, value, vscode.ConfigurationTarget.Workspace);
  try {
    for (const [key, value] of Object.entries(settings)) await update(key, value);
    await body();
  } finally {
    for (const key of Object.keys(settings)) await update(key, undefined);
  }
}
