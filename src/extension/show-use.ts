import * as vscode from 'vscode';
import type { Use } from '../protocol/messages';
import { rangeOf } from './positions';

/** Opens the file with the word selected. */
export async function showUse(use: Use, viewColumn?: vscode.ViewColumn): Promise<void> {
  await vscode.window.showTextDocument(vscode.Uri.file(use.path), {
    selection: rangeOf(use.line, use),
    viewColumn,
  });
}
