import type { Command } from 'commander';
import { checkModelDestination, saveModel } from '../../model/format/model-file';
import type { Model } from '../../model/model';
import { trainModel } from '../../pipeline/train-model';
import { info } from '../../queries/info';
import { counted } from '../../runtime/wording';
import { parseSettings } from '../../training/settings';
import { type ModelOptions, modelCommand, modelPathOf } from '../model-command';
import { printResult } from '../output';
import { withProgressBar } from '../progress-bar';
import { flagOf, settingOptions } from '../setting-flags';

export function trainCommand(): Command {
  const command = modelCommand('train')
    .summary('Learn word vectors from folders and files.')
    .description('Learn word vectors from folders and files. A setting left out is chosen from the text.')
    .argument('<path...>', 'The folders and files to read.')
    .action(train);
  for (const option of settingOptions()) command.addOption(option);
  return command;
}

async function train(paths: string[], options: ModelOptions & Record<string, unknown>): Promise<void> {
  const request = { roots: paths.map((path) => ({ path })), settings: parseSettings(options, flagOf) };
  const modelPath = modelPathOf(options);
  await checkModelDestination(modelPath);
  const model = await withProgressBar(async (onProgress) => {
    const trained = await trainModel(request, onProgress);
    onProgress({ phase: 'saving', fraction: 1 });
    await saveModel(trained, modelPath);
    return trained;
  });
  await printResult(options, { model: modelPath, ...info(model) }, summaryOf(model, modelPath));
}

function summaryOf(model: Model, modelPath: string): string {
  const { words, corpus } = info(model);
  const source = corpus ? ` from ${counted(corpus.tokens, 'token')} in ${counted(corpus.files, 'file')}` : '';
  return `Learnt ${counted(words, 'word')}${source} in ${process.uptime().toFixed(1)} s.\nModel: ${modelPath}`;
}
