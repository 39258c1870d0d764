import * as vscode from 'vscode';
import { notify } from './notify';
import { linePosition } from './positions';
import type { WorkspaceModel } from './workspace-model';

/** Where a chosen word will go. The range holds for this version of the document only. */
export interface Slot {
  readonly editor: vscode.TextEditor;
  readonly version: number;
  readonly range: vscode.Range;
}

const CAPITALISED = /^\p{Lu}(?!\p{Lu})/u;
/** Anything else, such as `fetchUser` or `max_size`, is a name, which a capital would make another. */
const PLAIN_WORDS = /^[\p{Ll}\p{M}' -]+$/u;

/** The selection, without the white space at its ends. */
export function selectedSlot(editor: vscode.TextEditor): Slot {
  const { document, selection } = editor;
  const text = document.getText(selection).trimStart();
  const start = document.offsetAt(selection.end) - text.length;
  const end = start + text.trimEnd().length;
  const range = new vscode.Range(document.positionAt(start), document.positionAt(end));
  return { editor, version: document.version, range };
}

/** Puts a word into the text as one step of Undo, or says why it cannot. */
export async function insertWord(model: WorkspaceModel, slot: Slot, word: string): Promise<void> {
  const { editor, version, range } = slot;
  const { document } = editor;
  const needsCapital = PLAIN_WORDS.test(word) && (await hasCapitalOfProse(model, slot));
  if (document.isClosed || document.version !== version)
    return notify('info', vscode.l10n.t('The file has changed. Ask again.'));
  const text = needsCapital ? word.replace(/^./u, (initial) => initial.toUpperCase()) : word;
  // Unlike an edit, a snippet leaves the cursor after the word.
  await editor.insertSnippet(new vscode.SnippetString().appendText(text), range);
  // The API does not tell whether an editor is read-only, and reports success there too.
  if (document.version === version)
    notify('info', vscode.l10n.t('"{0}" was not inserted, because the editor is read-only.', text));
}

/** The model drops the capital of a word of prose, and keeps that of a name. */
async function hasCapitalOfProse(model: WorkspaceModel, { editor, range }: Slot): Promise<boolean> {
  if (!CAPITALISED.test(editor.document.getText(range))) return false;
  const span = await model.ask('word2vec/wordAt', linePosition(editor.document, range.start));
  return span !== null && /^\p{Ll}/u.test(span.word);
}
