import type { CorpusSize } from '../corpus/corpus';
import type { DatasetColumns } from '../files/datasets/columns';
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
  /** Absent if every vector started at random. */
  readonly startedFrom?: StartSummary;
  /** The vector that `similar` ranks by. */
  readonly ranking: RankingKind;
  readonly corpus: CorpusSummary;
  readonly skipped: readonly SkippedGroup[];
  /** The files that were read despite bytes that are not valid in their encoding. Older models lack it. */
  readonly badBytes?: PathSample;
  /** The first few datasets that were read, if any were. */
  readonly datasets?: readonly DatasetColumns[];
  /** The mean negative log-likelihood of each epoch. */
  readonly loss: readonly number[];
  readonly seconds: { readonly reading: number; readonly training: number };
}

export interface StartSummary {
  /** The model or vector file. */
  readonly path: string;
  /** How many of this model's words it had a vector for. */
  readonly matchedWords: number;
  /** It was a model of the same kind, so both of its matrices were taken as they were. */
  readonly isContinued: boolean;
  /** How far the vectors have been trained since the context map was fitted. Absent if this run fitted it. */
  readonly epochsSinceFit?: number;
}

export interface CorpusSummary extends CorpusSize {
  readonly roots: readonly string[];
  readonly files: number;
  readonly bytes: number;
}
