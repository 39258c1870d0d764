import * as vscode from 'vscode';
import type { NameFinding } from '../../protocol/messages';
import { log } from '../log';
import { rangesOf } from '../places';
import type { NameProblem, NameProblems } from './problems';

// The underscore marks a command as internal.
export const FIX_COMMAND = '_word2vec.fixName';
export const IGNORE_COMMAND = '_word2vec.ignoreName';

export function quickFixes(uri: vscode.Uri, problem: NameProblem): vscode.CodeAction[] {
  const { word, suggestion } = problem.finding;
  const action = (title: string, command: string, ...args: unknown[]): vscode.CodeAction => ({
    title,
    kind: vscode.CodeActionKind.QuickFix,
    diagnostics: [problem],
    command: { title, command, arguments: args },
  });
  const place = [uri, problem.range.start];
  return [
    action(vscode.l10n.t('Change to "{0}"', suggestion), FIX_COMMAND, problem.finding, ...place),
    action(vscode.l10n.t('Ignore "{0}" in this workspace', word), IGNORE_COMMAND, word),
  ];
}

/**
 * Replaces the name in the listed files, and in any others that the language's rename would reach.
 * The rename's own edits will not do: they keep the old name alive, as in `{ width: wdith }` and `wdith as width`.
 */
export async function fixName(
  problems: NameProblems,
  { word, suggestion }: NameFinding,
  uri: vscode.Uri,
  position: vscode.Position,
): Promise<void> {
  const renaming = await renameByLanguage(uri, position, suggestion);
  const reached = await Promise.all(
    (renaming?.entries() ?? []).map(([file]) => vscode.workspace.openTextDocument(file)),
  );
  const edit = new vscode.WorkspaceEdit();
  for (const document of new Set([...(await problems.documentsWith(word)), ...reached])) {
    for (const range of rangesOf(word, document)) edit.replace(document.uri, range, suggestion);
  }
  await vscode.workspace.applyEdit(edit);
}

/** The workspace's list would hide the user's own, so the two are joined. */
export function ignoredNames(): string[] {
  const setting = vscode.workspace.getConfiguration('word2vec').inspect('ignoredNames');
  return [...namesIn(setting?.globalValue), ...namesIn(setting?.workspaceValue)];
}

export async function ignoreName(word: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration('word2vec');
  const names = new Set([...namesIn(settings.inspect('ignoredNames')?.workspaceValue), word]);
  await settings.update('ignoredNames', [...names], vscode.ConfigurationTarget.Workspace);
}

function namesIn(value: unknown): string[] {
  return Array.isArray(value) ? value.map(String) : [];
}

/** A language refuses where it sees no symbol: in a comment, or at a name that was never declared. */
async function renameByLanguage(
  uri: vscode.Uri,
  position: vscode.Position,
  name: string,
): Promise<vscode.WorkspaceEdit | undefined> {
  try {
    return await vscode.commands.executeCommand('vscode.executeDocumentRenameProvider', uri, position, name);
  } catch (error) {
    log.info(`Fixing only the listed files, since the language would not rename it: ${error}`);
    return undefined;
  }
}
