import { WordTable } from '../../corpus/word-table';
import { readDocument } from '../../files/documents';
import { unlessUnreadable } from '../../files/skipped';
import type { TrainedModel } from '../../model/model';
import type { Steps } from '../../runtime/steps';
import { tokenize } from '../../text/scan/tokenize';
import type { TokenSink } from '../../text/scan/tokens';
import { exactEntryOf, spellingOf } from '../lookup/entries';
import { readingOf } from '../lookup/reading';

/** A guess at a second's work. */
const MAX_BYTES_READ = 30e6;

/** The rare words of which the model has only a hash, as the files spell them, each with its entry. */
export function* unspeltWords(model: TrainedModel): Steps<Map<string, number>> {
  const entries = new Map<string, number>();
  const consider = (written: string, isCode: boolean): void => {
    const token = { text: written, start: 0, end: written.length, isCode, isJoinable: false };
    const [{ text }] = readingOf(model).respell([token]);
    const entry = exactEntryOf(model, text);
    // A comment's misspelt name is unknown to the code, so it was folded like any word.
    if (entry >= model.size && spellingOf(model, entry) === '') entries.set(text, entry).set(written, entry);
  };
  const sinks = {
    code: eachOnce((written) => consider(written, true)),
    prose: eachOnce((written) => consider(written, false)),
  };
  let bytesLeft = MAX_BYTES_READ;
  for (const file of model.files) {
    if (file.isSkipped || file.size > bytesLeft) continue;
    bytesLeft -= file.size;
    const sections = unlessUnreadable(() => readDocument(file, model.report.settings.encoding));
    for (const { text, format } of Array.isArray(sections) ? sections : []) {
      yield;
      tokenize(text, format, sinks);
    }
    yield;
  }
  return entries;
}

/** Makes a string of a token only the first time that it comes. */
function eachOnce(visit: (token: string) => void): TokenSink {
  const seen = new WordTable();
  return {
    token(text, start, end): void {
      const { size } = seen;
      if (seen.add(text, start, end) === size) visit(text.slice(start, end));
    },
    boundary: () => undefined,
  };
}
