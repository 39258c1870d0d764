import { statSync } from 'node:fs';
import { UserError } from '../../runtime/errors';
import { replaceFile } from '../../runtime/replace-file';
import type { Model } from '../model';
import { isReplaceable } from '../tensor-file';
import { spellForExport } from './export-spelling';
import { word2vecBinary, word2vecText } from './word2vec-writer';

const writers = { text: word2vecText, binary: word2vecBinary };

export type ExportFormat = keyof typeof writers;

export const exportFormats = Object.keys(writers) as ExportFormat[];

export interface ExportSummary {
  readonly words: number;
  readonly dimensions: number;
  /** How many words the format could not hold as they are. */
  readonly respelt: number;
}

/** Writes the ranking vector of every word that can be an answer, so that other tools find the same neighbours. */
export async function exportVectors(
  model: Model,
  format: ExportFormat,
  path: string,
): Promise<ExportSummary> {
  await checkDestination(path);
  const ids = Array.from({ length: model.size }, (_, id) => id).filter((id) => model.isAnswer(id));
  const originals = ids.map((id) => model.words.at(id));
  const words = spellForExport(originals);
  const dimensions = model.width;
  await replaceFile(
    path,
    writers[format]({ words, dimensions, vectorAt: (row) => model.rankingVector(ids[row]) }),
  );
  const respelt = words.filter((word, row) => word !== originals[row]).length;
  return { words: words.length, dimensions, respelt };
}

async function checkDestination(path: string): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (!existing.isFile())
    throw new UserError(`${path} is a folder, pipe or device. Name a file to export to.`);
  const isModel = existing.size > 0 && (await isReplaceable(path));
  if (isModel) throw new UserError(`${path} is a model. Export to another file, so that it is kept.`);
}
