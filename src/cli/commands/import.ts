import type { Command } from 'commander';
import { importNotes, importVectors } from '../../interchange/import-vectors';
import { checkModelDestination, saveModel } from '../../model/format/model-file';
import { counted } from '../../runtime/wording';
import { type ModelOptions, modelCommand, modelPathOf } from '../model-command';
import { printNotice, printResult } from '../output';
import { parseCount } from '../parse-count';
import { withProgressBar } from '../progress-bar';

export function importCommand(): Command {
  return modelCommand('import')
    .description('Replace the model with vectors from word2vec, gensim, GloVe or fastText.')
    .argument('<file>', 'A word2vec text or binary, GloVe or .vec file, or a gzip of one.')
    .option('--limit <n>', 'Keep only the first words.', parseCount)
    .action(async (path: string, options: ModelOptions & { limit?: number }) => {
      const modelPath = modelPathOf(options);
      await checkModelDestination(modelPath);
      const summary = await withProgressBar(async (onProgress) => {
        const imported = await importVectors({ path, limit: options.limit }, onProgress);
        onProgress({ phase: 'saving', fraction: 1 });
        await saveModel(imported.model, modelPath);
        return imported.summary;
      });
      for (const note of importNotes(summary)) printNotice(note);
      const size = `${counted(summary.words, 'word')} of ${counted(summary.dimensions, 'dimension')}`;
      await printResult(options, { model: modelPath, ...summary }, `Imported ${size}.\nModel: ${modelPath}`);
    });
}
