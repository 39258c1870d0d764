// The server's tokenizer finds the word at a position, since the editor takes a Chinese clause for one word.
import * as vscode from 'vscode';
import type { LinePosition, WordSpan } from '../protocol/messages';

export function linePosition(
  document: vscode.TextDocument,
  { line, character }: vscode.Position,
): LinePosition {
  return { fileName: document.fileName, line: document.lineAt(line).text, character };
}

export function rangeOf(line: number, { start, end }: Pick<WordSpan, 'start' | 'end'>): vscode.Range {
  return new vscode.Range(line, start, line, end);
}
