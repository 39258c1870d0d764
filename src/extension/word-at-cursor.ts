import * as vscode from 'vscode';
import { type Slot, selectedSlot } from './insert-word';
import { linePosition, rangeOf } from './positions';
import type { WorkspaceModel } from './workspace-model';

/** A place in an editor, and the text there. Between words, the text and the range are empty. */
export interface CursorWord extends Slot {
  readonly text: string;
}

/** A selection within one line, or else the word at the cursor. */
export async function wordAtCursor(model: WorkspaceModel): Promise<CursorWord | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return undefined;
  const { document, selection } = editor;
  const slot = selectedSlot(editor);
  if (!slot.range.isEmpty && slot.range.isSingleLine) return { ...slot, text: document.getText(slot.range) };
  const span = await model.ask('word2vec/wordAt', linePosition(document, selection.active));
  return span
    ? { ...slot, range: rangeOf(selection.active.line, span), text: span.word }
    : { ...slot, range: new vscode.Range(selection.active, selection.active), text: '' };
}
