import { UserError } from '../runtime/errors';
import { t } from '../runtime/wording';
import { serveOnce } from '../runtime/workers';
import type { Section } from '../text/markup/sections';
import { tokenize } from '../text/tokenize';
import { readDocument } from './documents';
import { type Passage, PassageWriter } from './passages';
import { Counter, type ReadJob, type ReadOutput, type ReadTask } from './read-files';
import { type SkippedPath, type SkipReason, unlessUnreadable } from './skipped';
import { textBlocks } from './text-blocks';
import type { SourceFile } from './walk';
import { WordTable } from './word-table';

serveOnce(readShare, ({ spellings }) => [spellings.bytes.buffer, spellings.starts.buffer]);

/** Takes tasks from the common queue until none is left. */
function readShare({ files, tasks, options, counters }: ReadJob): ReadOutput {
  const spellings = new WordTable();
  const sinks = { code: new PassageWriter(spellings), prose: new PassageWriter(spellings) };
  const passages: Passage[] = [];
  const skipped: SkippedPath[] = [];

  function read({ file, share, shares }: ReadTask): SkipReason | undefined {
    const sections = options.isPrepared
      ? preparedSections(files[file], options.encoding)
      : readDocument(files[file], options.encoding);
    if (typeof sections === 'string') return sections;
    const found: Passage[] = [];
    let section = 0;
    for (const { text, format } of sections) {
      if (section++ % shares !== share) continue;
      tokenize(text, format, sinks);
      claimMemory(sinks.code.pendingBytes + sinks.prose.pendingBytes);
      if (typeof format === 'object')
        found.push({ file, section, language: format.name, ids: sinks.code.take() });
      found.push({ file, section, ids: sinks.prose.take() });
    }
    for (const passage of found) if (passage.ids.length > 0) passages.push(passage);
    return undefined;
  }

  function claimMemory(bytes: number): void {
    const kilobytes = Math.round(bytes / 1024);
    const held = Atomics.add(counters, Counter.KilobytesHeld, kilobytes) + kilobytes;
    if (held * 1024 <= options.memoryBudgetBytes) return;
    throw new UserError(
      t(
        'The text is too large for this computer: its tokens need more than {0} GiB, which is half of the memory. Train on a part of it, with include or exclude.',
        (options.memoryBudgetBytes / 2 ** 30).toFixed(1),
      ),
    );
  }

  const nextTask = (): ReadTask | undefined => tasks[Atomics.add(counters, Counter.TasksTaken, 1)];
  for (let task = nextTask(); task; task = nextTask()) {
    const { path, size } = files[task.file];
    const reason = unlessUnreadable(() => read(task));
    if (reason && task.share === 0) skipped.push({ path, reason });
    Atomics.add(counters, Counter.KilobytesRead, Math.floor(Math.ceil(size / 1024) / task.shares));
  }
  return { spellings: spellings.data, passages, skipped };
}

function* preparedSections({ path }: SourceFile, encoding: string): Generator<Section> {
  for (const text of textBlocks(path, encoding)) yield { text, format: 'prepared' };
}
