// The server finds places in the files on disk. The user sees the editor's text, which may have moved on since.
import * as vscode from 'vscode';
import type { Use } from '../protocol/messages';
import { notify } from './notify';
import type { WorkspaceModel } from './workspace-model';

interface Place {
  readonly document: vscode.TextDocument;
  readonly range: vscode.Range;
}

/** Enough to find one that unsaved edits have left standing. */
const USES_TRIED = 8;
/** Chinese has no letter case, and needs no space beside a name. */
const WITHIN_NAME = /^[\p{LC}\p{Nd}_]{2}$/u;

/** Opens a use with its text selected. If the text is gone, opens the file and selects nothing. */
export async function showUse(use: Use, viewColumn?: vscode.ViewColumn): Promise<void> {
  const documents = await documentsOf(use);
  const place = findAgain(use, documents);
  if (place) return show(place, viewColumn);
  const lineStart = new vscode.Range(use.line, 0, use.line, 0);
  if (documents.length > 0) await show({ document: documents[0], range: lineStart }, viewColumn);
  const file = vscode.workspace.asRelativePath(use.path);
  notify('info', vscode.l10n.t('"{0}" is no longer in {1}.', textOf(use), file));
}

/** Opens the first use of a word that the editor still holds. */
export async function showAnyUse(model: WorkspaceModel, word: string): Promise<void> {
  for (const use of await model.ask('word2vec/uses', { word, limit: USES_TRIED })) {
    const place = findAgain(use, await documentsOf(use));
    if (place) return show(place);
  }
  notify('info', vscode.l10n.t('Found no use of "{0}". If the files have changed, train again.', word));
}

/** The text of a file of the workspace, or a notebook's cells, the nearest to `cell` first. None if it is gone. */
export async function documentsOf({
  path,
  cell,
}: Pick<Use, 'path' | 'cell'>): Promise<vscode.TextDocument[]> {
  const file = vscode.Uri.file(path);
  if (!vscode.workspace.getWorkspaceFolder(file)) return [];
  try {
    if (cell === undefined) return [await vscode.workspace.openTextDocument(file)];
    return (await vscode.workspace.openNotebookDocument(file))
      .getCells()
      .toSorted((a, b) => Math.abs(a.index - cell) - Math.abs(b.index - cell))
      .map(({ document }) => document);
  } catch {
    return [];
  }
}

/** Where a text stands whole. */
export function rangesOf(word: string, document: vscode.TextDocument): vscode.Range[] {
  const text = document.getText();
  const isEdge = (at: number): boolean => !WITHIN_NAME.test(text.charAt(at - 1) + text.charAt(at));
  const ranges: vscode.Range[] = [];
  for (let start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + word.length)) {
    const end = start + word.length;
    if (isEdge(start) && isEdge(end))
      ranges.push(new vscode.Range(document.positionAt(start), document.positionAt(end)));
  }
  return ranges;
}

/** The nearest place where the use's line still stands, or failing that its word. */
function findAgain(use: Use, documents: readonly vscode.TextDocument[]): Place | undefined {
  const distanceOf = ({ start }: vscode.Range): number => Math.abs(start.line - use.line);
  const places = documents.flatMap((document) =>
    rangesOf(textOf(use), document)
      .sort((a, b) => distanceOf(a) - distanceOf(b))
      .map((range) => ({ document, range })),
  );
  const isSame = ({ document, range: { start } }: Place): boolean =>
    start.character === use.start && document.lineAt(start).text === use.text;
  return places.find(isSame) ?? places[0];
}

function textOf({ text, start, end }: Use): string {
  return text.slice(start, end);
}

async function show({ document, range }: Place, viewColumn?: vscode.ViewColumn): Promise<void> {
  await vscode.window.showTextDocument(document, { selection: range, viewColumn });
}
