import * as vscode from 'vscode';
import type { Progress } from '../protocol/messages';

export function formatCount(count: number): string {
  return count.toLocaleString(vscode.env.language);
}

/** A word's cosine, and its uses if the model knows them. */
export function describeResult({ score, count }: { score: number; count: number }): string {
  const uses = count === 1 ? vscode.l10n.t('1 use') : vscode.l10n.t('{0} uses', formatCount(count));
  return count > 0 ? `${score.toFixed(2)} · ${uses}` : score.toFixed(2);
}

/** The phase, and how far it has come. */
export function describePhase({ phase, fraction }: Progress): string {
  const percent = Math.floor(fraction * 100);
  switch (phase) {
    case 'finding':
      return vscode.l10n.t('Finding files');
    case 'reading':
      return vscode.l10n.t('Reading {0}%', percent);
    case 'training':
      return vscode.l10n.t('Training {0}%', percent);
    case 'saving':
      return vscode.l10n.t('Saving');
  }
}

/** The phase and the time left in it. */
export function describeProgress(progress: Progress): string {
  const phase = describePhase(progress);
  const seconds = Math.ceil(progress.secondsLeft ?? 0);
  if (seconds === 0) return phase;
  return seconds < 100
    ? vscode.l10n.t('{0}, {1} s left', phase, seconds)
    : vscode.l10n.t('{0}, {1} min left', phase, Math.round(seconds / 60));
}
