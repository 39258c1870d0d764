import type { Command } from 'commander';
import { formatInfo, info } from '../../queries/info';
import { type ModelOptions, modelCommand, openModel } from '../model-command';
import { printResult } from '../output';

export function infoCommand(): Command {
  return modelCommand('info')
    .description('Show the settings used, the corpus, the skipped files and the loss per epoch.')
    .action(async (options: ModelOptions) => {
      const report = info(await openModel(options));
      await printResult(options, report, formatInfo(report));
    });
}
