import type { Root } from '../files/walk';
import { TrainedModel } from '../model/model';
import { createRanking, type RankingKind } from '../model/ranking';
import type { TrainingReport } from '../model/report';
import type { ProgressListener } from '../runtime/progress';
import { runWorkers } from '../runtime/workers';
import { type RequestedSettings, type Settings, settingNames } from '../training/settings';
import { type JobRunner, train } from '../training/train';
import { Matrix } from '../vectors/vectors';
import { freeTables, prepare } from './prepare';

export interface TrainingRequest {
  readonly roots: readonly Root[];
  readonly settings: RequestedSettings;
  readonly signal?: AbortSignal;
}

/** From folders to a model. */
export async function trainModel(
  request: TrainingRequest,
  onProgress: ProgressListener,
  runJobs: JobRunner = (jobs) => runWorkers('train-worker.js', jobs, request.signal),
): Promise<TrainedModel> {
  const startedAt = performance.now();
  const text = await prepare(request.roots, request.settings, onProgress, request.signal);
  const { words, lexicon, streams, settings, summary, files, phrases } = text;
  freeTables(summary.distinctWords);
  const readAt = performance.now();
  const { input, output, loss } = await train(streams, lexicon.trainingCounts, settings, onProgress, runJobs);
  const report: TrainingReport = {
    trainedAt: new Date().toISOString(),
    settings,
    chosen: settingNames.filter((name) => request.settings[name] === undefined),
    ranking: chooseRanking(settings),
    corpus: summary,
    skipped: text.skipped,
    loss,
    seconds: { reading: (readAt - startedAt) / 1000, training: (performance.now() - readAt) / 1000 },
  };
  const matrices = {
    input: new Matrix(input, settings.dimensions),
    output: new Matrix(output, settings.dimensions),
  };
  const ranking = createRanking(report.ranking, matrices, lexicon.trainingCounts);
  return new TrainedModel({ words, matrices, ranking, report, lexicon, files, phrases });
}

function chooseRanking({ architecture, objective, tokens }: Settings): RankingKind {
  if (objective === 'hierarchical') return 'input';
  return tokens === 'auto' && architecture === 'cbow' ? 'joined' : 'sum';
}
