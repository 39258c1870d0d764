import { loadModel } from '../model/format/model-file';
import { isReplaceable } from '../model/format/tensor-file';
import type { Model } from '../model/model';
import { type ImportRequest, importModel } from './import';
import type { RunOptions } from './run';

/** Reads a model or another tool's vectors, whole. The content tells which, whatever the name. */
export async function openOrImport(
  request: ImportRequest,
  options: RunOptions = {},
): Promise<{ readonly model: Model; readonly notes: readonly string[] }> {
  options.signal?.throwIfAborted();
  // The importer explains a file that cannot be read.
  const isModel = await isReplaceable(request.path).catch(() => false);
  return isModel ? { model: await loadModel(request.path), notes: [] } : importModel(request, options);
}
