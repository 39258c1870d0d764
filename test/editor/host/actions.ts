import assert from 'node:assert/strict';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../../support/eventually';
import { childRunning } from '../../support/processes';

export const run = vscode.commands.executeCommand;

export function fileUri(name: string): vscode.Uri {
  return vscode.Uri.file(join(vscode.workspace.workspaceFolders?.[0].uri.fsPath as string, name));
}

/** Our hover at a place in a file; by default, on "otter". */
export async function hoverAt(name = 'animals.md', line = 0, character = 8) {
  const { uri } = await vscode.workspace.openTextDocument(fileUri(name));
  return hoverIn(uri, line, character);
}

export async function hoverIn(uri: vscode.Uri, line: number, character: number) {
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

/** Runs `body` with these functions of `vscode.window` standing in for the user. An editor under test shows no dialogs. */
export async function withUser<Result>(answers: object, body: () => Thenable<Result>): Promise<Result> {
  const real = Object.keys(answers).map((name) => [name, Reflect.get(vscode.window, name)]);
  Object.assign(vscode.window, answers);
  try {
    return await body();
  } finally {
    Object.assign(vscode.window, Object.fromEntries(real));
  }
}

export const agreeing = { showWarningMessage: async (_text: string, _options: object, verb: string) => verb };

export function deleteModel(): Promise<unknown> {
  return withUser(agreeing, () => run('word2vec.deleteModel'));
}

export function importFrom(file: vscode.Uri, answers: object = {}): Promise<unknown> {
  return withUser({ ...agreeing, showOpenDialog: async () => [file], ...answers }, () =>
    run('word2vec.import'),
  );
}

/** The notifications that `body` gives rise to, a line each. */
export async function messagesOf(body: () => Thenable<unknown>): Promise<string> {
  const messages: string[] = [];
  const note = async (message: string) => void messages.push(message);
  await withUser({ showInformationMessage: note, showWarningMessage: note, showErrorMessage: note }, body);
  return messages.join('\n');
}

/** Waits for a run to have its process. */
export function processesOfRun(): Promise<{ server: number; trainer: number }> {
  return eventually(() => {
    const server = childRunning(process.pid, 'dist/server.js') ?? assert.fail('no server');
    return { server, trainer: childRunning(server, 'trainer.js') ?? assert.fail('no trainer') };
  });
}
