import { loadModel } from '../model/format/model-file';
import { isReplaceable } from '../model/format/tensor-file';
import type { Model } from '../model/model';
import { readFailure } from '../runtime/read-failure';
import { type ImportRequest, importModel } from './import';
import type { RunOptions } from './run';

/** Reads a model or another tool's vectors. The content tells which, whatever the name. */
export async function openOrImport(
  request: ImportRequest,
  options: RunOptions = {},
): Promise<{ readonly model: Model; readonly notes: readonly string[] }> {
  options.signal?.throwIfAborted();
  try {
    if (await isReplaceable(request.path)) return { model: await loadModel(request.path), notes: [] };
  } catch (error) {
    throw readFailure(`Cannot open ${request.path}.`, error);
  }
  return importModel(request, options);
}
