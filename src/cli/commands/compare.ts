import type { Command } from 'commander';
import { UserError } from '../../runtime/errors';
import { type ModelOptions, modelCommand, openToAsk } from '../model-command';
import { printNotice, printResult } from '../output';

export function compareCommand(): Command {
  return modelCommand('compare')
    .description('Show the cosine of two words, and the contexts that they share.')
    .argument('<a>', 'A word, several words or arithmetic.')
    .argument('<b>', 'The same.')
    .action(async (a: string, b: string, options: ModelOptions) => {
      const ask = await openToAsk(options);
      const comparison = await ask('compare', { a, b });
      if ('reason' in comparison) throw new UserError('UNKNOWN_WORD', comparison.reason);
      const { similarity, sharedContexts, note } = comparison;
      if (note && !options.json) printNotice(note);
      const shared = sharedContexts.map(({ word }) => word).join(', ');
      await printResult(
        options,
        comparison,
        similarity.toFixed(3) + (shared && `\nBoth stand near: ${shared}`),
      );
    });
}
