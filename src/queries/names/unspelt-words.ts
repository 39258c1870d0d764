import { readDocument } from '../../files/documents';
import { unlessUnreadable } from '../../files/skipped';
import type { TrainedModel } from '../../model/model';
import { inTurns } from '../../runtime/in-turns';
import { exactEntryOf, spellingOf } from '../lookup/entries';
import { wordsInText } from '../lookup/lookup';

/** A guess at a few seconds' work. */
const MAX_BYTES_READ = 30e6;

/** The rare words of which the model has only a hash, as the files spell them, each with its entry. */
export async function unspeltWords(model: TrainedModel, signal?: AbortSignal): Promise<Map<string, number>> {
  const entries = new Map<string, number>();
  let bytesLeft = MAX_BYTES_READ;
  const read = (at: number): void => {
    signal?.throwIfAborted();
    const file = model.files[at];
    if (file.isSkipped || file.size > bytesLeft) return;
    bytesLeft -= file.size;
    const sections = unlessUnreadable(() => readDocument(file, model.report.settings.encoding));
    if (!Array.isArray(sections)) return;
    for (const section of sections) {
      for (const { text, start, end } of wordsInText(model, section.text, section.format)) {
        const entry = exactEntryOf(model, text);
        if (entry < model.size || spellingOf(model, entry) !== '') continue;
        // A comment's misspelt name is unknown to the code, so it was folded like any word.
        entries.set(text, entry).set(section.text.slice(start, end), entry);
      }
    }
  };
  await inTurns(model.files.length, read, 1);
  return entries;
}
