import { scratchPath } from '../harness/cache';
import { run, w2v } from '../harness/run';
import { flagsFor } from '../harness/trainers';
import type { BenchOptions } from '../suite';

/** Each run replaces the model of the one before. */
export function trainOnDefaults(
  folder: string,
  seed: number,
  { threads, epochs }: BenchOptions,
): { modelPath: string; tokens: number } {
  const modelPath = scratchPath('model');
  const flags = flagsFor({ threads, seed, ...(epochs && { epochs }) });
  const { corpus } = JSON.parse(run(w2v('train', folder, ...flags, '--json', '--model', modelPath)));
  return { modelPath, tokens: corpus.tokens };
}
