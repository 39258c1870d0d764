import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';

const STYLES = [
  'dist/webview.css',
  'media/explorer/frame.css',
  'media/explorer/details.css',
  'media/explorer/map.css',
];

/** Loads the explorer into a webview. The page holds no workspace text, and can reach only our own files. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const fileAt = (path: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, path);
  const urlOf = (path: string): vscode.Uri => webview.asWebviewUri(fileAt(path));
  const nonce = randomUUID();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}; font-src ${webview.cspSource}; img-src ${webview.cspSource}; base-uri 'none'; form-action 'none'`;
  webview.options = {
    enableScripts: true,
    enableForms: false,
    localResourceRoots: ['dist', 'media'].map(fileAt),
  };
  webview.html = `<!DOCTYPE html>
<html lang="${vscode.env.language}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Word2Vec</title>
    ${STYLES.map((path) => `<link rel="stylesheet" href="${urlOf(path)}">`).join('')}
  </head>
  <body data-strings="${encodeURIComponent(JSON.stringify(vscode.l10n.bundle ?? {}))}">
    <script nonce="${nonce}" src="${urlOf('dist/webview.js')}"></script>
  </body>
</html>`;
}
