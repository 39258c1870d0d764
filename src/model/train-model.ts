import { totalmem } from 'node:os';
import { resolve } from 'node:path';
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { buildCorpus, toTrainingText } from '../corpus/corpus';
import { readFiles } from '../corpus/read-files';
import { groupByReason, type SkippedGroup, skipReasons } from '../corpus/skipped';
import { type Root, walk } from '../corpus/walk';
import { UserError } from '../runtime/errors';
import type { ProgressListener } from '../runtime/progress';
import { counted, t } from '../runtime/wording';
import { Boundary } from '../text/tokens';
import { chooseReadingSettings, chooseSettings, isMostlyCode } from '../training/defaults';
import { type RequestedSettings, type Settings, settingNames } from '../training/settings';
import { type JobRunner, train } from '../training/train';
import { evidenceOf } from './evidence';
import { Model } from './model';
import { createRanking, type RankingKind } from './ranking';
import type { TrainingReport } from './report';
import { Matrix } from './vectors';

export interface TrainingRequest {
  readonly roots: readonly Root[];
  readonly settings: RequestedSettings;
}

/** Below these, neighbours would be chance. Whoever sets the minimum count may train on any two words. */
const MIN_TOKENS = 200;
const MIN_WORDS = 5;

/** From folders to a model: walk, read, choose the settings, train. */
export async function trainModel(
  request: TrainingRequest,
  onProgress: ProgressListener,
  runJobs?: JobRunner,
): Promise<Model> {
  const startedAt = performance.now();
  onProgress({ phase: 'finding', fraction: 0 });
  const reading = chooseReadingSettings(request.settings);
  const found = walk(request.roots, reading);
  const isPrepared = reading.tokens === 'whitespace';
  const encoding = normalizeEncoding(reading.encoding) as string;
  const corpus = buildCorpus(
    await readFiles(
      found.files,
      { ...reading, isPrepared, encoding, memoryBudgetBytes: usableMemory() / 2 },
      onProgress,
    ),
    isPrepared,
    reading.phrases,
  );
  const skipped = groupByReason([...found.skipped, ...corpus.skipped]);
  const settings = chooseSettings(request.settings, corpus);
  // CBOW is chosen to find words that stand in for each other, Skip-Gram to find the topic of a paragraph.
  const contextEnd = settings.architecture === 'cbow' ? Boundary.Sentence : Boundary.Context;
  const { words, lexicon, passages } = toTrainingText(corpus, settings.minCount, contextEnd);
  const filesRead = found.files.length - corpus.skipped.length;
  const isEnough = corpus.size.tokens >= MIN_TOKENS && words.size >= MIN_WORDS;
  if (request.settings.minCount === undefined ? !isEnough : words.size < 2) {
    throw tooLittleText(corpus.size.tokens, filesRead, words.size, settings.minCount, skipped);
  }

  const readAt = performance.now();
  const { input, output, loss } = await train(
    passages,
    lexicon.trainingCounts,
    settings,
    onProgress,
    runJobs,
  );
  const matrices = {
    input: new Matrix(input, settings.dimensions),
    output: new Matrix(output, settings.dimensions),
  };
  const skippedPaths = new Set(corpus.skipped.map(({ path }) => path));
  const report: TrainingReport = {
    trainedAt: new Date().toISOString(),
    settings,
    chosen: settingNames.filter((name) => request.settings[name] === undefined),
    ranking: chooseRanking(settings),
    corpus: {
      roots: request.roots.map((root) => resolve(root.path)),
      files: filesRead,
      bytes: found.files.reduce((sum, file) => sum + (skippedPaths.has(file.path) ? 0 : file.size), 0),
      ...corpus.size,
    },
    skipped,
    loss,
    seconds: { reading: (readAt - startedAt) / 1000, training: (performance.now() - readAt) / 1000 },
  };
  const ranking = createRanking(
    report.ranking,
    matrices,
    isPrepared ? undefined : evidenceOf(words, lexicon, isMostlyCode(corpus.size)),
  );
  return new Model({
    words,
    matrices,
    ranking,
    training: { report, lexicon, files: found.files, phrases: corpus.phrases },
  });
}

/** A container may allow less than the computer has. */
function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

function chooseRanking({ architecture, objective, tokens }: Settings): RankingKind {
  if (objective === 'hierarchical') return 'input';
  return tokens === 'auto' && architecture === 'cbow' ? 'joined' : 'sum';
}

function tooLittleText(
  tokens: number,
  files: number,
  words: number,
  minCount: number,
  skipped: readonly SkippedGroup[],
): UserError {
  const reasons = skipped.map(({ reason, count }) => `${count} ${skipReasons[reason]}`).join('; ');
  return new UserError(
    t(
      'Too little text to train on: found {0} in {1}, and {2} used {3} or more. {4}Choose a folder with more text (useful answers take some 20,000 words), or check include and exclude.',
      counted(tokens, 'word'),
      counted(files, 'file'),
      counted(words, 'distinct word'),
      counted(minCount, 'time'),
      reasons && t('Skipped: {0}. ', reasons),
    ),
  );
}
