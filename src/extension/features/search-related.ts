import * as vscode from 'vscode';
import { checkModelIsReady, registerCommand } from '../commands';
import { commandAction, notify } from '../notify';
import { labelText } from '../plain-text';
import { searchFiles } from '../search-files';
import { wordAtCursor } from '../word-at-cursor';
import { describeResult } from '../wording';
import type { WorkspaceModel } from '../workspace-model';

const WORDS_OFFERED = 20;
const WORDS_TICKED = 5;
const TITLE = vscode.l10n.t('Search with Related Words');

/** "Search with Related Words". A string argument is the word to start from. */
export function registerSearchRelated(model: WorkspaceModel): vscode.Disposable[] {
  return [registerCommand('word2vec.searchRelated', (query) => searchRelated(model, query))];
}

async function searchRelated(model: WorkspaceModel, given: unknown): Promise<void> {
  if (!(await checkModelIsReady(model))) return;
  const query = typeof given === 'string' ? given : await askForQuery(model);
  const words = query ? await pickWords(model, query) : [];
  if (words.length > 0) await searchFiles(model, words);
}

async function askForQuery(model: WorkspaceModel): Promise<string | undefined> {
  const placeHolder = vscode.l10n.t('Type a word or a name from this workspace');
  const atCursor = (await wordAtCursor(model))?.text;
  return atCursor || (await vscode.window.showInputBox({ title: TITLE, placeHolder }))?.trim();
}

async function pickWords(model: WorkspaceModel, query: string): Promise<string[]> {
  const { results, reason, note, suggestions } = await model.ask('word2vec/similar', {
    query,
    top: WORDS_OFFERED,
  });
  if (reason) {
    const respelt = await pickSpelling(reason, suggestions);
    return respelt ? pickWords(model, respelt) : [];
  }
  const rows = [
    { word: query, picked: true },
    ...results.map((result, index) => ({
      word: result.word,
      description: describeResult(result),
      picked: index < WORDS_TICKED,
    })),
  ];
  const picked = await vscode.window.showQuickPick(
    rows.map((row) => ({ ...row, label: labelText(row.word) })),
    { title: note ?? TITLE, placeHolder: vscode.l10n.t('Tick the words to search for'), canPickMany: true },
  );
  return picked?.map(({ word }) => word) ?? [];
}

async function pickSpelling(reason: string, spellings: readonly string[] = []): Promise<string | undefined> {
  if (spellings.length === 0) {
    notify('info', reason, commandAction(vscode.l10n.t('Find Similar Words'), 'word2vec.similar'));
    return undefined;
  }
  const description = vscode.l10n.t('similar spelling');
  const rows = spellings.map((word) => ({ word, label: labelText(word), description }));
  return (await vscode.window.showQuickPick(rows, { title: TITLE, placeHolder: reason }))?.word;
}
