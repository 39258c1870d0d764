import type { Answer } from '../../src/queries/answer';
import { counted } from '../../src/runtime/wording';
import { scratchPath } from '../harness/cache';
import { linuxIdentifiers, linuxModelPath, linuxSource } from '../harness/linux-source';
import { type Cost, measure } from '../harness/measure';
import { peer, peerName } from '../harness/peer';
import { run, w2v } from '../harness/run';
import { printTable } from '../harness/table';
import { flagsFor, measureTraining } from '../harness/trainers';
import type { BenchOptions, Target } from '../suite';

const WORDS = ['kmalloc', 'mutex_lock'];
const NEAREST = 10;
const TIMES_GENSIM = 3;

interface Run extends Cost {
  readonly name: string;
  /** For each of `WORDS`. */
  readonly neighbours: readonly string[][];
}

/** Our defaults on the kernel's raw files, beside gensim's on its identifiers extracted beforehand. */
export function linux(options: BenchOptions): Target[] {
  const runs = options.peer ? [ourRun(options), gensimRun(options)] : [ourRun(options)];
  printTable(
    `Linux: ${options.linuxPart ?? 'all files'}, threads ${options.threads}, one run`,
    ['Trainer', 'Seconds', 'Peak MiB', ...WORDS.map((word) => `Nearest to \`${word}\``)],
    runs.map(({ name, seconds, peakMiB, neighbours }) => [
      name,
      seconds.toFixed(1),
      peakMiB.toFixed(0),
      ...neighbours.map((words) => words.map((word) => `\`${word}\``).join(', ')),
    ]),
  );
  const [our, their] = runs;
  if (!their) return [];
  return [
    {
      name: 'Linux: times gensim',
      value: their.seconds / our.seconds,
      bound: 'at least',
      limit: TIMES_GENSIM,
    },
    {
      name: "Linux: peak memory over gensim's",
      value: our.peakMiB / their.peakMiB,
      bound: 'at most',
      limit: 1,
    },
  ];
}

function ourRun({ linuxPart, threads, epochs }: BenchOptions): Run {
  const model = linuxModelPath(linuxPart);
  const { report, ...cost } = measureTraining(
    linuxSource(linuxPart),
    { threads, ...(epochs && { epochs }) },
    model,
  );
  const { words, corpus, seconds, settings } = report;
  const { architecture, dimensions, minCount } = settings;
  console.log(
    `\nw2v read ${counted(corpus.tokens, 'token')} of ${counted(corpus.files, 'file')} in ${seconds.reading.toFixed(1)} s,`,
    `and trained ${counted(words, 'word')} in ${seconds.training.toFixed(1)} s,`,
    `as with ${flagsFor({ architecture, dimensions, minCount, epochs: settings.epochs }).join(' ')}.`,
  );
  const neighbours = WORDS.map((word) => {
    const line = run(w2v('similar', '--top', String(NEAREST), '--json', '--model', model), { input: word });
    return (JSON.parse(line) as Answer).results.map((result) => result.word);
  });
  return { name: 'w2v', ...cost, neighbours };
}

function gensimRun({ linuxPart, threads, epochs }: BenchOptions): Run {
  const output = scratchPath('linux.kv');
  const cost = measure(
    peer('train', { corpus: linuxIdentifiers(linuxPart), output, workers: threads, epochs }),
  );
  const neighbours = JSON.parse(run(peer('nearest', { path: output, words: WORDS, top: NEAREST })));
  return { name: peerName, ...cost, neighbours };
}
