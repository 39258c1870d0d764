// A bundle of its own, so that a window without a model never loads the library.
import { join } from 'node:path';
import type * as vscode from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';

export function createClient(extensionPath: string, log: vscode.LogOutputChannel): LanguageClient {
  return new LanguageClient(
    'word2vec',
    'Word2Vec',
    {
      module: join(extensionPath, 'dist', 'server.js'),
      transport: TransportKind.ipc,
      options: { cwd: extensionPath },
    },
    { outputChannel: log, revealOutputChannelOn: RevealOutputChannelOn.Never },
  );
}
