import * as vscode from 'vscode';
import type { WorkspaceModel } from './workspace-model';

/** Opens the Search view on these words. Always as a pattern, since the view expands variables in a plain query. */
export async function searchFiles(model: WorkspaceModel, words: readonly string[]): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.findInFiles', {
    query: await model.ask('word2vec/searchPattern', { words }),
    isRegex: true,
    // The pattern itself says where a word ends, and which words may have any letter case.
    isCaseSensitive: true,
    matchWholeWord: false,
    triggerSearch: true,
  });
}
