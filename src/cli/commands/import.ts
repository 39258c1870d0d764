import type { Command } from 'commander';
import { importModel } from '../../api/import';
import { counted } from '../../runtime/wording';
import { longRun } from '../long-run';
import { type ModelOptions, modelCommand, modelPathOf } from '../model-command';
import { printNotice, printResult } from '../output';
import { parseCount } from '../parse-count';

export function importCommand(): Command {
  return modelCommand('import')
    .description('Replace the model with vectors from word2vec, gensim, GloVe or fastText.')
    .argument('<file>', 'A word2vec text or binary, GloVe or .vec file, or a gzip of one.')
    .option('--limit <n>', 'Keep only the first words.', parseCount)
    .action(async (path: string, options: ModelOptions & { limit?: number }) => {
      const modelPath = modelPathOf(options);
      const { summary, notes } = await longRun((run) =>
        importModel({ path, limit: options.limit }, { ...run, saveAs: modelPath }),
      );
      for (const note of notes) printNotice(note);
      const size = `${counted(summary.words, 'word')} of ${counted(summary.dimensions, 'dimension')}`;
      await printResult(options, { model: modelPath, ...summary }, `Imported ${size}.\nModel: ${modelPath}`);
    });
}
