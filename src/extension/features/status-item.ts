import * as vscode from 'vscode';
import type { Freshness } from '../freshness';
import { commandLink } from '../plain-text';
import { describePhase, formatCount } from '../wording';
import { workspaceFolders } from '../workspace';
import type { WorkspaceModel } from '../workspace-model';

interface Appearance {
  readonly icon: string;
  readonly text: string;
  readonly tooltip: string | vscode.MarkdownString;
  readonly command?: string;
}

/** Shows the model's state, and on a click does what that state calls for. */
export function registerStatusItem(model: WorkspaceModel, freshness: Freshness): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Right);
  item.name = 'Word2Vec';

  function update(): void {
    const { icon, text, tooltip, command } = appearanceOf(model, freshness);
    item.text = `$(${icon}) ${text}`;
    item.accessibilityInformation = { label: `Word2Vec: ${text}` };
    item.tooltip = tooltip;
    item.command = command;
    if (workspaceFolders().length > 0) item.show();
    else item.hide();
  }

  update();
  return [
    item,
    model.onDidChangeStatus(update),
    model.onDidChangeProgress(update),
    freshness.onDidChange(update),
  ];
}

function appearanceOf(
  { status, progress, isRetraining }: WorkspaceModel,
  { staleness }: Freshness,
): Appearance {
  if (progress) {
    return {
      icon: 'loading~spin',
      text: describePhase(progress),
      tooltip: tooltipWithLinks(['Word2Vec'], { 'word2vec.cancel': vscode.l10n.t('Cancel') }),
      // Not Cancel: a double click on "Train" would end the run that it began.
      command: 'notifications.showList',
    };
  }
  switch (status?.kind) {
    case undefined:
      return { icon: 'loading~spin', text: 'Word2Vec', tooltip: vscode.l10n.t('Opening the model') };
    case 'absent':
      return {
        icon: 'whole-word',
        text: vscode.l10n.t('Train Word2Vec'),
        tooltip: vscode.l10n.t('Learn which words this workspace uses alike. Nothing leaves this machine.'),
        command: 'word2vec.train',
      };
    case 'unreadable':
      return {
        icon: 'warning',
        text: vscode.l10n.t('Retrain Word2Vec'),
        tooltip: status.reason,
        command: 'word2vec.train',
      };
    case 'ready': {
      const words = vscode.l10n.t('{0} words', formatCount(status.words));
      const { icon, note } = describeAge(staleness?.changedFiles ?? 0, isRetraining);
      return {
        icon,
        text: staleness?.isOutdated && !isRetraining ? vscode.l10n.t('{0}, outdated', words) : words,
        tooltip: readyTooltip(status.trainedAt, note),
        command: 'word2vec.similar',
      };
    }
  }
}

function describeAge(changedFiles: number, isRetraining: boolean): { icon: string; note?: string } {
  if (isRetraining) return { icon: 'sync~spin', note: vscode.l10n.t('Training again in the background.') };
  if (changedFiles === 0) return { icon: 'whole-word' };
  return { icon: 'history', note: vscode.l10n.t('Files changed since then: {0}', formatCount(changedFiles)) };
}

function readyTooltip(trainedAt: string | undefined, note: string | undefined): vscode.MarkdownString {
  const when = (date: string): string =>
    new Date(date).toLocaleString(vscode.env.language, { dateStyle: 'medium', timeStyle: 'short' });
  const heading = trainedAt
    ? vscode.l10n.t('Word2Vec, trained {0}', when(trainedAt))
    : vscode.l10n.t('Word2Vec, imported');
  return tooltipWithLinks(note ? [heading, note] : [heading], {
    'word2vec.similar': vscode.l10n.t('Find Similar Words'),
    'word2vec.explore': vscode.l10n.t('Open Explorer'),
    'word2vec.showReport': vscode.l10n.t('Report'),
    'word2vec.train': trainedAt ? vscode.l10n.t('Train Again') : vscode.l10n.t('Train on Workspace'),
  });
}

/** The paragraphs are Markdown, so they must hold no text of the workspace. */
function tooltipWithLinks(
  paragraphs: string[],
  titlesByCommand: Record<string, string>,
): vscode.MarkdownString {
  const links = Object.entries(titlesByCommand).map(([id, title]) => commandLink(title, id));
  const tooltip = new vscode.MarkdownString([...paragraphs, links.join(' · ')].join('\n\n'));
  tooltip.isTrusted = { enabledCommands: Object.keys(titlesByCommand) };
  return tooltip;
}
