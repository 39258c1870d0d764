import { type Command, Option } from 'commander';
import { type ExportRequest, exportFormats, exportModel, vectorChoices } from '../../api/export';
import { counted } from '../../runtime/wording';
import { interruptibly } from '../interruption';
import { type ModelOptions, modelCommand, openModel } from '../model-command';
import { printResult } from '../output';

export function exportCommand(): Command {
  return modelCommand('export')
    .description('Write the vectors for gensim, the Embedding Projector and other tools.')
    .addOption(new Option('--format <name>', 'The file format.').choices(exportFormats).makeOptionMandatory())
    .requiredOption('--output <path>', 'The file to write, or for the Projector the folder.')
    .addOption(
      new Option('--vectors <name>', 'Those that "similar" ranks by, or either matrix as trained.')
        .choices(vectorChoices)
        .default('ranking'),
    )
    .action(async (options: ModelOptions & ExportRequest) => {
      const { format, vectors, output } = options;
      const model = await openModel(options);
      const written = await interruptibly((signal, startCatching) =>
        exportModel(model, options, { signal, onProgress: startCatching }),
      );
      const { files, words, dimensions, respelt, treeNodes } = written;
      const size = `${counted(words, treeNodes ? 'tree node' : 'word')} of ${counted(dimensions, 'dimension')}`;
      const note = respelt > 0 ? ` ${counted(respelt, 'word')} got _ in place of spaces.` : '';
      const text = `Wrote ${size} to ${files.join(' and ')}.${note}`;
      await printResult(options, { output, format, vectors, ...written }, text);
    });
}
