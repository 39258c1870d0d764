import { resolve } from 'node:path';
import { importVectors } from '../interchange/import-vectors';
import { loadModel } from '../model/format/model-file';
import { isReplaceable } from '../model/format/tensor-file';
import type { Start } from '../pipeline/warm-start';
import type { ProgressListener } from '../runtime/progress';

/** Reads a model or a vector file whole, so the run may then replace it. */
export async function openStart(
  path: string,
  onProgress: ProgressListener,
  signal?: AbortSignal,
): Promise<Start> {
  // The importer explains a file that cannot be read.
  const isModel = await isReplaceable(path).catch(() => false);
  const model = isModel ? await loadModel(path) : (await importVectors({ path }, onProgress, signal)).model;
  return { path: resolve(path), model };
}
