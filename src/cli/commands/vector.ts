import type { Command } from 'commander';
import { floatText } from '../../api/export';
import { MAX_QUERY_LENGTH, MAX_TEXT_LENGTH } from '../../api/queries';
import type { VectorAnswer } from '../../queries/similar/vector';
import { type ModelOptions, modelCommand, openToAsk } from '../model-command';
import { answerByLine, batchLines } from '../query-command';

export function vectorCommand(): Command {
  return modelCommand('vector')
    .description('Print the vector of a word: the one that "export" writes and "similar" ranks by.')
    .argument('[word...]', 'A word or phrase. If left out, each line of stdin is one.')
    .option('--text', "Take a whole text, and print the mean of its known words' unit vectors.")
    .action(async (words: string[], options: ModelOptions & { text?: boolean }) => {
      const ask = await openToAsk(options);
      const maxLength = options.text ? MAX_TEXT_LENGTH : MAX_QUERY_LENGTH;
      await answerByLine(
        words.length > 0 ? [words.join(' ')] : batchLines(maxLength),
        options,
        async (query) => withShortDecimals(await ask(options.text ? 'textVector' : 'vector', { query })),
        ({ vector = [] }) => vector.join(' '),
      );
    });
}

/** With the digits that `export` writes, and not the 17 of a double. */
function withShortDecimals(found: VectorAnswer): VectorAnswer {
  return { ...found, vector: found.vector?.map((value) => Number(floatText(value))) };
}
