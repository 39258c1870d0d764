import * as vscode from 'vscode';

/** The output channel of the extension, the server and the trainer. */
export const log = vscode.window.createOutputChannel('Word2Vec', { log: true });
