import type { CorpusSize } from '../corpus/corpus';
import type { PathSample, SkippedGroup } from '../files/skipped';
import type { SettingName, Settings } from '../training/settings';
import type { RankingKind } from './ranking';

/** How a model was trained. */
export interface TrainingReport {
  /** ISO 8601. */
  readonly trainedAt: string;
  readonly settings: Settings;
  /** The settings that were left out, and so chosen from the corpus. */
  readonly chosen: readonly SettingName[];
  /** The vector that `similar` ranks by. */
  readonly ranking: RankingKind;
  readonly corpus: CorpusSummary;
  readonly skipped: readonly SkippedGroup[];
  /** The files that were read despite bytes that are not valid in their encoding. Older models lack it. */
  readonly badBytes?: PathSample;
  /** The mean negative log-likelihood of each epoch. */
  readonly loss: readonly number[];
  readonly seconds: { readonly reading: number; readonly training: number };
}

export interface CorpusSummary extends CorpusSize {
  readonly roots: readonly string[];
  readonly files: number;
  readonly bytes: number;
}
