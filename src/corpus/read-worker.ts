import { codeOf } from '../runtime/errors';
import { serveOnce } from '../runtime/workers';
import type { Section } from '../text/markup/sections';
import { tokenize } from '../text/tokenize';
import { readDocument } from './documents';
import { type Passage, PassageWriter } from './passages';
import { Counter, type ReadJob, type ReadOutput } from './read-files';
import type { SkippedPath, SkipReason } from './skipped';
import { textBlocks } from './text-blocks';
import type { SourceFile } from './walk';
import { WordTable } from './word-table';

serveOnce(readShare, ({ spellings }) => [spellings.bytes.buffer, spellings.starts.buffer]);

/** Takes files from the common queue until none is left. */
function readShare({ files, options, counters }: ReadJob): ReadOutput {
  const spellings = new WordTable();
  const sinks = { code: new PassageWriter(spellings), prose: new PassageWriter(spellings) };
  const passages: Passage[] = [];
  const skipped: SkippedPath[] = [];

  function readFile(file: number): SkipReason | undefined {
    const sections = options.isPrepared
      ? preparedSections(files[file], options.encoding)
      : readDocument(files[file], options.encoding);
    if (typeof sections === 'string') return sections;
    const found: Passage[] = [];
    for (const { text, format } of sections) {
      tokenize(text, format, sinks);
      if (typeof format === 'object') found.push({ file, language: format.name, ids: sinks.code.take() });
      found.push({ file, ids: sinks.prose.take() });
    }
    for (const passage of found) if (passage.ids.length > 0) passages.push(passage);
    return undefined;
  }

  const nextFile = (): number => Atomics.add(counters, Counter.FilesTaken, 1);
  for (let file = nextFile(); file < files.length; file = nextFile()) {
    const reason = unlessUnreadable(() => readFile(file));
    if (reason) skipped.push({ path: files[file].path, reason });
    Atomics.add(counters, Counter.KilobytesRead, Math.ceil(files[file].size / 1024));
  }
  return { spellings: spellings.data, passages, skipped };
}

function* preparedSections({ path }: SourceFile, encoding: string): Generator<Section> {
  for (const text of textBlocks(path, encoding)) yield { text, format: 'prepared' };
}

function unlessUnreadable(read: () => SkipReason | undefined): SkipReason | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return 'unreadable';
  }
}
