import { type ExportRequest, type ExportSummary, exportVectors } from '../interchange/export-vectors';
import type { Model } from '../model/model';
import { type RunOptions, startSaving } from './run';

export { exportFormats, vectorChoices } from '../interchange/export-vectors';
export { floatText } from '../interchange/float-text';
export type { ExportRequest, ExportSummary };

/** Writes a model's vectors for other tools. */
export async function exportModel(
  model: Model,
  request: ExportRequest,
  options: RunOptions = {},
): Promise<ExportSummary> {
  startSaving(options);
  return exportVectors(model, request, options.signal);
}
