import { type Command, Option } from 'commander';
import { type ExportFormat, exportFormats, exportVectors } from '../../model/interchange/export-vectors';
import { counted } from '../../runtime/wording';
import { type ModelOptions, modelCommand, openModel } from '../model-command';
import { printResult } from '../output';

export function exportCommand(): Command {
  return modelCommand('export')
    .description('Write the vectors that "similar" ranks by, for gensim and other tools.')
    .addOption(
      new Option('--format <name>', 'The word2vec file format.').choices(exportFormats).makeOptionMandatory(),
    )
    .requiredOption('--output <path>', 'The file to write.')
    .action(async (options: ModelOptions & { format: ExportFormat; output: string }) => {
      const { format, output } = options;
      const written = await exportVectors(await openModel(options), format, output);
      const { words, dimensions, respelt } = written;
      const note = respelt > 0 ? ` ${counted(respelt, 'word')} got _ in place of spaces.` : '';
      const text = `Wrote ${counted(words, 'word')} of ${counted(dimensions, 'dimension')} to ${output}.${note}`;
      await printResult(options, { output, format, ...written }, text);
    });
}
