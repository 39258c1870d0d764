import { type Imported, type ImportRequest, importNotes, importVectors } from '../interchange/import-vectors';
import { type MakeOptions, makeModel } from './make-model';

export type { ImportRequest };

/** Makes a model of another tool's vectors. `notes` says what the user should know about the file. */
export async function importModel(
  request: ImportRequest,
  options: MakeOptions = {},
): Promise<Imported & { readonly notes: readonly string[] }> {
  const imported = await makeModel(
    (onProgress) => importVectors(request, onProgress, options.signal),
    options,
  );
  return { ...imported, notes: importNotes(imported.summary) };
}
