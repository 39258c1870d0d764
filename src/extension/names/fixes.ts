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

/** Renames through the language where it can, and otherwise replaces the word in the files that were listed. */
export async function fixName(
  problems: NameProblems,
  finding: NameFinding,
  uri: vscode.Uri,
  position: vscode.Position,
): Promise<void> {
  const renaming = await renameByLanguage(uri, position, finding.suggestion);
  const document = await vscode.workspace.openTextDocument(uri);
  // Markdown renames a whole heading, wherever in it the word stands.
  const isOfWord = renaming
    ?.get(uri)
    .some(({ range }) => range.contains(position) && document.getText(range) === finding.word);
  await vscode.workspace.applyEdit(renaming && isOfWord ? renaming : await replacement(problems, finding));
}

export function ignoredNames(): string[] {
  const names = vscode.workspace.getConfiguration('word2vec').get('ignoredNames');
  return Array.isArray(names) ? names.map(String) : [];
}

export async function ignoreName(word: string): Promise<void> {
  const names = [...new Set([...ignoredNames(), word])].sort();
  await vscode.workspace
    .getConfiguration('word2vec')
    .update('ignoredNames', names, vscode.ConfigurationTarget.Workspace);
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
    log.info(`Replacing the text, since the language would not rename it: ${error}`);
    return undefined;
  }
}

async function replacement(
  problems: NameProblems,
  { word, suggestion }: NameFinding,
): Promise<vscode.WorkspaceEdit> {
  const edit = new vscode.WorkspaceEdit();
  for (const uri of problems.filesWith(word)) {
    const document = await vscode.workspace.openTextDocument(uri);
    for (const range of rangesOf(word, document)) edit.replace(uri, range, suggestion);
  }
  return edit;
}
