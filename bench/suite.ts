import type { CorpusName } from './parts/corpora';
import type { ModeName } from './parts/trainers';

/** What the command line narrows a run to. A suite chooses for itself what is left out. */
export interface BenchOptions {
  readonly seeds: readonly number[];
  readonly threads: number;
  readonly epochs?: number;
  readonly corpus?: readonly CorpusName[];
  readonly mode?: readonly ModeName[];
}

/** A figure that the product promises, and what was measured. */
export interface Target {
  readonly name: string;
  readonly value: number;
  readonly bound: 'at least' | 'at most';
  readonly limit: number;
}

/** Prints its tables to stdout and its progress to stderr. */
export type Suite = (options: BenchOptions) => Target[] | Promise<Target[]>;

export function holds({ value, bound, limit }: Target): boolean {
  return bound === 'at least' ? value >= limit : value <= limit;
}
