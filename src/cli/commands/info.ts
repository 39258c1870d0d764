import type { Command } from 'commander';
import { formatInfo } from '../../api/queries';
import { type ModelOptions, modelCommand, openToAsk } from '../model-command';
import { onOneLine, printResult } from '../output';

export function infoCommand(): Command {
  return modelCommand('info')
    .description(
      'Show the settings used, the corpus, the files skipped or read with bad bytes, and the loss per epoch.',
    )
    .action(async (options: ModelOptions) => {
      const ask = await openToAsk(options);
      const report = await ask('info', {});
      // A file's name may hold a line feed.
      const printable = JSON.stringify(report, (_, value) =>
        typeof value === 'string' ? onOneLine(value) : value,
      );
      await printResult(options, report, formatInfo(JSON.parse(printable)));
    });
}
