import type { SourceOptions } from '../files/read-source';
import type { SkippedPath } from '../files/skipped';
import type { SourceFile } from '../files/walk';
import { type ProgressListener, watch } from '../runtime/progress';
import { runWorkers, sharedCounters } from '../runtime/workers';
import { isScrambled } from '../text/secrets/password-shape';
import { fold, looksLikeName } from '../text/spelling';
import { joinRanges, type PassageRanges } from './passages';
import type { Stream } from './streams';
import { ABSENT, WordTable, type WordTableData } from './word-table';

export interface ReadOptions extends SourceOptions {
  readonly threads: number;
  /** Reading stops with an error when the token ids need more. */
  readonly memoryBudgetBytes: number;
}

/** All that was read, in the order of the files, with ids into one table. */
export interface TokenizedText {
  readonly words: WordTable;
  /** So many of the first `words` are the names of real source code. */
  readonly sourceNames: number;
  /** The values that were given to a name such as `password`, once for each place. */
  readonly secrets: readonly string[];
  readonly streams: Stream[];
  readonly passages: PassageRanges;
  readonly skipped: SkippedPath[];
  /** The paths of the files that held some. */
  readonly badBytes: ReadonlySet<string>;
  /** By the index of each file that was read. */
  readonly fingerprints: ReadonlyMap<number, string>;
  /** What the writer names in wiki links, tags and aliases, sorted. */
  readonly terms: readonly string[];
}

export enum Counter {
  TasksTaken,
  KilobytesRead,
  KilobytesHeld,
}

/** Threads share a large `whitespace` file: each decodes all of it, which is quick, and tokenises every nth block. */
export interface ReadTask {
  readonly file: number;
  readonly share: number;
  readonly shares: number;
}

export interface ReadJob {
  readonly files: readonly SourceFile[];
  readonly tasks: readonly ReadTask[];
  readonly options: ReadOptions;
  readonly counters: Int32Array;
}

/** One worker's streams, with ids into its own table of spellings. */
export interface ReadOutput {
  readonly spellings: WordTableData;
  readonly secrets: readonly string[];
  readonly streams: Stream[];
  /** The packed line ranges of each file that was read, and has lines to point at. */
  readonly passages: ReadonlyMap<number, readonly number[]>;
  readonly skipped: SkippedPath[];
  readonly badBytes: ReadonlySet<string>;
  readonly fingerprints: ReadonlyMap<number, string>;
  readonly terms: ReadonlySet<string>;
}

/** Guesses at the least text that repays starting a thread, and decoding a file once more. */
const KILOBYTES_PER_THREAD = 512;
const BYTES_PER_SHARE = 4 * 2 ** 20;

export async function readFiles(
  files: readonly SourceFile[],
  options: ReadOptions,
  onProgress: ProgressListener,
  signal?: AbortSignal,
): Promise<TokenizedText> {
  const kilobytes = files.reduce((sum, file) => sum + Math.ceil(file.size / 1024), 0);
  const tasks = files.flatMap(({ size }, file) => {
    const shares = options.isWhitespace
      ? Math.min(options.threads, 1 + Math.floor(size / BYTES_PER_SHARE))
      : 1;
    return Array.from({ length: shares }, (_, share) => ({ file, share, shares }));
  });
  const threads = Math.min(options.threads, tasks.length, Math.ceil(kilobytes / KILOBYTES_PER_THREAD) || 1);
  const job: ReadJob = { files, tasks, options, counters: sharedCounters(3) };
  const outputs = await watch(
    runWorkers<ReadJob, ReadOutput>('read-worker.js', Array(threads).fill(job), signal),
    () => ({
      phase: 'reading',
      fraction: Atomics.load(job.counters, Counter.KilobytesRead) / (kilobytes || 1),
    }),
    onProgress,
  );
  return mergeOutputs(outputs, options.isWhitespace);
}

/** Words are numbered as they first appear in the files, so it makes no difference which thread read what. */
function mergeOutputs(outputs: readonly ReadOutput[], isWhitespace: boolean): TokenizedText {
  const words = new WordTable();
  const tables = outputs.map((output) => new WordTable(output.spellings));
  const ordered = outputs
    .flatMap(({ streams }, worker) => streams.map((stream) => ({ stream, worker })))
    .sort((a, b) => a.stream.file - b.stream.file || a.stream.section - b.stream.section);

  function renumber(
    isChosen: (stream: Stream) => boolean | undefined,
    wordOf: (spellings: WordTable, id: number) => number,
  ): void {
    const known = tables.map((table) => new Int32Array(table.size).fill(ABSENT));
    for (const { stream, worker } of ordered) {
      if (!isChosen(stream)) continue;
      const { ids } = stream;
      const wordIds = known[worker];
      for (let at = 0; at < ids.length; at++) {
        const id = ids[at];
        if (id < 0) continue;
        if (wordIds[id] === ABSENT) wordIds[id] = wordOf(tables[worker], id);
        ids[at] = wordIds[id];
      }
    }
  }

  const asSpelt = (spellings: WordTable, id: number): number => words.addFrom(spellings, id);
  // Code goes first, so that a name which prose mentions can keep the code's spelling.
  renumber(({ isSource }) => isSource, asSpelt);
  const sourceNames = words.size;
  renumber(({ language, isSource }) => language !== undefined && !isSource, asSpelt);
  const asProse = (spellings: WordTable, id: number): number =>
    words.add(proseSpelling(spellings.at(id), (name) => words.idOf(name) !== ABSENT || isScrambled(name)));
  renumber(({ language }) => language === undefined, isWhitespace ? asSpelt : asProse);
  return {
    words,
    sourceNames,
    secrets: outputs.flatMap((output) => output.secrets),
    streams: ordered.map(({ stream }) => stream),
    passages: joinRanges(new Map(outputs.flatMap((output) => [...output.passages]))),
    skipped: outputs.flatMap((output) => output.skipped),
    badBytes: new Set(outputs.flatMap((output) => [...output.badBytes])),
    fingerprints: new Map(outputs.flatMap((output) => [...output.fingerprints])),
    terms: outputs.flatMap((output) => [...output.terms]).sort(),
  };
}

/** Prose is folded, except where it mentions a name of the code. */
export function proseSpelling(spelling: string, isKnown: (name: string) => boolean): string {
  return looksLikeName(spelling) && isKnown(spelling) ? spelling : fold(spelling);
}
