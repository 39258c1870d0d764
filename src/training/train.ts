import { sumOf } from '../corpus/vocabulary';
import {
  paddedLength,
  startKernelThread,
  type ThreadSetup,
  TrainingMemory,
  type TrainingTables,
} from '../kernel/training-memory';
import { type Progress, type ProgressListener, watch } from '../runtime/progress';
import { runWorkers } from '../runtime/workers';
import { huffmanPaths } from './huffman';
import { checkLosses, checkMemory, checkSoftmaxCost, divergenceError } from './limits';
import { positionSigns } from './position-signs';
import { aliasTable, keepThresholds, noiseDistribution } from './sampling';
import { type Chunks, chunkCount, cutIntoChunks } from './schedule';
import type { Settings } from './settings';
import { chunksDone, createTally, meanLosses, type Tally } from './tally';

export interface TrainedVectors {
  /** A row of `dimensions` floats for each word. */
  readonly input: Float32Array;
  readonly output: Float32Array;
  readonly loss: readonly number[];
}

export interface TrainJob {
  readonly thread: number;
  readonly setup: ThreadSetup;
  readonly chunks: Chunks;
  readonly settings: Settings;
  readonly tally: Tally;
}

/** Trains on passages of word ids. `counts` holds each id's count, in falling order. */
export async function train(
  passages: readonly Int32Array[],
  counts: Uint32Array,
  settings: Settings,
  onProgress: ProgressListener,
): Promise<TrainedVectors> {
  const { threads, epochs } = settings;
  const tokens = sumOf(counts);
  checkSoftmaxCost(settings, tokens, counts.length);
  const memory = new TrainingMemory(
    { ...settings, vocabularySize: counts.length },
    buildTables(counts, settings),
  );
  checkMemory(memory.bytes, counts.length, settings);
  startKernelThread(memory.threadSetup(0), settings.seed, threads).kernel.initialiseVectors(
    settings.dimensions,
  );

  const chunks = cutIntoChunks(passages);
  const tally = createTally(threads, epochs);
  const jobs = Array.from({ length: threads }, (_, thread): TrainJob => {
    return { thread, setup: memory.threadSetup(thread), chunks, settings, tally };
  });
  const measure = (seconds: number): Progress => {
    const fraction = chunksDone(tally) / (epochs * chunkCount(chunks));
    const wordsPerSecond = (fraction * epochs * tokens) / seconds;
    const loss = meanLosses(tally, chunkCount(chunks));
    return { phase: 'training', fraction, training: { epochs, loss, wordsPerSecond } };
  };
  await watch(runWorkers('train-worker.js', jobs), measure, onProgress);

  const loss = meanLosses(tally, chunkCount(chunks));
  checkLosses(loss, settings, counts.length);
  const input = memory.pack('inputMatrix');
  const output = memory.pack('outputMatrix');
  if (!isAllFinite(input) || !isAllFinite(output)) throw divergenceError(settings);
  return { input, output, loss };
}

export function buildTables(
  counts: Uint32Array,
  { objective, sample, window, dimensions }: Pick<Settings, 'objective' | 'sample' | 'window' | 'dimensions'>,
): TrainingTables {
  const none = new Uint32Array(0);
  const signs = new Float32Array((2 * window + 1) * paddedLength(dimensions));
  for (let place = 0; place <= 2 * window; place++) {
    signs.set(positionSigns(place - window, window, dimensions), place * paddedLength(dimensions));
  }
  return {
    positionSigns: signs,
    keepThresholds: keepThresholds(counts, sample),
    noiseTable: objective === 'negative' ? aliasTable(noiseDistribution(counts)) : none,
    ...(objective === 'hierarchical' ? huffmanPaths(counts) : { pathStarts: none, pathSteps: none }),
  };
}

function isAllFinite(values: Float32Array): boolean {
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) return false;
  return true;
}
