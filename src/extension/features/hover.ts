import * as vscode from 'vscode';
import type { Hint } from '../../protocol/messages';
import { codeSpan, commandLink } from '../plain-text';
import { linePosition, rangeOf } from '../positions';
import type { WorkspaceModel } from '../workspace-model';

export function registerHover(model: WorkspaceModel): vscode.Disposable[] {
  const provider: vscode.HoverProvider = {
    async provideHover(document, position, cancellation): Promise<vscode.Hover | undefined> {
      const isEnabled = vscode.workspace.getConfiguration('word2vec', document).get('hover');
      if (!isEnabled || model.status?.kind !== 'ready') return undefined;
      const hint = await model.ask('word2vec/hint', linePosition(document, position), cancellation);
      return hint ? new vscode.Hover(render(hint), rangeOf(position.line, hint)) : undefined;
    },
  };
  // The wildcard ranks below a language's own selector, so that language's hover stays on top.
  return [vscode.languages.registerHoverProvider('*', provider)];
}

function render({ word, results }: Hint): vscode.MarkdownString {
  const words = results.map((result) => codeSpan(result.word)).join(' ');
  const more = commandLink(vscode.l10n.t('More…'), 'word2vec.similar', word);
  const markdown = new vscode.MarkdownString(`${vscode.l10n.t('Used like')} ${words} ${more}`);
  markdown.isTrusted = { enabledCommands: ['word2vec.similar'] };
  return markdown;
}
