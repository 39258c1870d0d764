import { Fingerprint } from '../files/fingerprint';
import { readSource, type SourceText } from '../files/read-source';
import type { SkippedPath } from '../files/skipped';
import { serveOnce } from '../runtime/workers';
import { tokenize } from '../text/scan/tokenize';
import { findNamedSecrets } from '../text/secrets/named-secrets';
import { realSourceAmong } from '../text/secrets/real-source';
import { choosePassages, cutsIn, packRanges, WHOLE_FILE } from './passages';
import { Counter, type ReadJob, type ReadOutput, type ReadTask } from './read-files';
import { checkTokensFit, type Stream, StreamWriter } from './streams';
import { WordTable } from './word-table';

serveOnce(readShare, ({ spellings }) => [spellings.bytes.buffer, spellings.starts.buffer]);

/** Takes tasks from the common queue until none is left. */
function readShare({ files, tasks, options, counters }: ReadJob): ReadOutput {
  const spellings = new WordTable();
  const sinks = { code: new StreamWriter(spellings), prose: new StreamWriter(spellings) };
  const streams: Stream[] = [];
  const passages = new Map<number, number[]>();
  const skipped: SkippedPath[] = [];
  const badBytes = new Set<string>();
  const secrets: string[] = [];
  const fingerprints = new Map<number, string>();
  const terms = new Set<string>();

  function read({ file, share, shares }: ReadTask, { kind, sections }: SourceText): void {
    const found: Stream[] = [];
    const fingerprint = share === 0 ? new Fingerprint() : undefined;
    const ranges = kind === 'document' ? choosePassages(sections) : [WHOLE_FILE];
    const realSource = realSourceAmong(kind === 'document' ? sections : [], files[file].path);
    let section = 0;
    for (const source of sections) {
      const { text, format } = source;
      const { values, rest } = findNamedSecrets(text, format);
      fingerprint?.add(rest);
      for (const term of source.terms ?? []) terms.add(term);
      if (section++ % shares !== share) continue;
      const { firstPassage, offsets } = cutsIn(source, ranges);
      sinks.code.cutAt(offsets);
      sinks.prose.cutAt(offsets);
      tokenize(text, format, sinks);
      for (const value of values) secrets.push(value);
      claimMemory(sinks.code.pendingBytes + sinks.prose.pendingBytes);
      const take = (sink: StreamWriter, language?: string): void => {
        const isSource = language !== undefined && realSource.has(source);
        found.push({ file, section, language, isSource, ids: sink.take(), firstPassage, cuts: sink.cuts });
      };
      if (typeof format === 'object') take(sinks.code, format.name);
      take(sinks.prose);
    }
    if (kind !== 'extract') passages.set(file, packRanges(ranges));
    for (const stream of found) if (stream.ids.length > 0) streams.push(stream);
    if (fingerprint) fingerprints.set(file, fingerprint.toString());
  }

  function claimMemory(bytes: number): void {
    const kilobytes = Math.round(bytes / 1024);
    const held = Atomics.add(counters, Counter.KilobytesHeld, kilobytes) + kilobytes;
    checkTokensFit(held * 1024, options.memoryBudgetBytes);
  }

  const nextTask = (): ReadTask | undefined => tasks[Atomics.add(counters, Counter.TasksTaken, 1)];
  for (let task = nextTask(); task; task = nextTask()) {
    const { path, size } = files[task.file];
    const reason = readSource(
      files[task.file],
      options,
      (text) => read(task, text),
      () => badBytes.add(path),
    );
    if (reason && task.share === 0) skipped.push({ path, reason });
    Atomics.add(counters, Counter.KilobytesRead, Math.floor(Math.ceil(size / 1024) / task.shares));
  }
  return { spellings: spellings.data, streams, passages, skipped, badBytes, fingerprints, terms, secrets };
}
