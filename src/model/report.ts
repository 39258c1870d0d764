import type { SkippedGroup } from '../corpus/skipped';
import type { SettingName, Settings } from '../training/settings';

/** How a model was trained. */
export interface TrainingReport {
  /** ISO 8601. */
  readonly trainedAt: string;
  readonly settings: Settings;
  /** The settings that were left out, and so chosen from the corpus. */
  readonly chosen: readonly SettingName[];
  readonly corpus: CorpusSummary;
  readonly skipped: readonly SkippedGroup[];
  /** The mean negative log-likelihood of each epoch. */
  readonly loss: readonly number[];
  readonly seconds: { readonly reading: number; readonly training: number };
}

export interface CorpusSummary {
  readonly roots: readonly string[];
  readonly files: number;
  readonly bytes: number;
  readonly tokens: number;
  readonly distinctWords: number;
}
