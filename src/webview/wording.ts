import * as l10n from '@vscode/l10n';

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(document.documentElement.lang, options);
}

/** 1.2K, for a narrow column. */
export function formatCompact(value: number): string {
  return formatNumber(value, { notation: 'compact' });
}

export function formatProbability(value: number): string {
  return formatNumber(value, { style: 'percent', minimumFractionDigits: 1 });
}

export function describeUses(count: number): string {
  return count === 1 ? l10n.t('1 use') : l10n.t('{0} uses', formatNumber(count));
}

export function formatShare(share: number): string {
  return formatNumber(share, { style: 'percent' });
}
