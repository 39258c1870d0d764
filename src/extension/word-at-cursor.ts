import * as vscode from 'vscode';
import { linePosition, rangeOf } from './positions';
import type { WorkspaceModel } from './workspace-model';

/** A place in an editor, and the text there. Between words, the text and the range are empty. */
export interface CursorWord {
  readonly editor: vscode.TextEditor;
  readonly range: vscode.Range;
  readonly text: string;
}

/** A selection within one line, or else the word at the cursor. */
export async function wordAtCursor(model: WorkspaceModel): Promise<CursorWord | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return undefined;
  const { document, selection } = editor;
  if (!selection.isEmpty && selection.isSingleLine) {
    return { editor, range: selection, text: document.getText(selection).trim() };
  }
  const span = await model.ask('word2vec/wordAt', linePosition(document, selection.active));
  return span
    ? { editor, range: rangeOf(selection.active.line, span), text: span.word }
    : { editor, range: new vscode.Range(selection.active, selection.active), text: '' };
}
