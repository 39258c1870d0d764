import { type Passage, PassageIndex } from '../../corpus/passage-index';
import { readText } from '../../files/file-text';
import { unlessUnreadable } from '../../files/skipped';
import type { TrainedModel } from '../../model/model';
import { evenlySpread } from '../../vectors/evenly-spread';
import { contextsIn, type UseContext } from './contexts-in-text';

export interface ContextOnDisk extends UseContext {
  readonly path: string;
}

export interface Sampling {
  readonly passages: number;
  /** Files are read until they come to this. */
  readonly bytes: number;
  /** A file whose uses the caller knows better, from the editor. */
  readonly except?: string;
}

/** The uses of a word in some of its passages, evenly spread, as the files have them now. Format 1 gives none. */
export function contextsOnDisk(
  model: TrainedModel,
  entry: number,
  word: string,
  sampling: Sampling,
): ContextOnDisk[] {
  const { places } = model.lexicon;
  if (!(places instanceof PassageIndex)) return [];
  const all: number[] = [];
  places.forEachPassageOf(entry, (passage) => void all.push(passage));
  const byFile = new Map<number, Passage[]>();
  for (const passage of evenlySpread(all.length, sampling.passages).map((at) => places.at(all[at])))
    byFile.set(passage.file, [...(byFile.get(passage.file) ?? []), passage]);

  let bytesLeft = sampling.bytes;
  return [...byFile].flatMap(([index, passages]) => {
    const file = model.files[index];
    if (file.path === sampling.except || file.size > bytesLeft) return [];
    bytesLeft -= file.size;
    const read = unlessUnreadable(() => readText(file, model.report.settings.encoding));
    if (typeof read === 'string') return [];
    return contextsIn(model, file.path, read.text, word, passages).map((use) => ({
      ...use,
      path: file.path,
    }));
  });
}
