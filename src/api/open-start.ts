import { resolve } from 'node:path';
import type { Start } from '../pipeline/warm-start';
import type { ProgressListener } from '../runtime/progress';
import { openOrImport } from './open-or-import';

/** Reads a model or a vector file whole, so the run may then replace it. */
export async function openStart(
  path: string,
  onProgress: ProgressListener,
  signal?: AbortSignal,
): Promise<Start> {
  const { model } = await openOrImport({ path }, { onProgress, signal });
  return { path: resolve(path), model };
}
