import type { Command } from 'commander';
import { MAX_QUERY_LENGTH } from '../api/queries';
import type { Answer } from '../queries/answer';
import { type ModelOptions, modelCommand, openToAsk } from './model-command';
import { EXIT_FAILURE, print, printNotice } from './output';
import { parseCount } from './parse-count';
import { stdinLines } from './stdin-lines';

/** A subcommand that ranks words for one query, or for each line of stdin. */
export function queryCommand(name: 'similar' | 'predict' | 'expand', queryHelp: string): Command {
  return modelCommand(name)
    .argument('[query...]', `${queryHelp} If left out, each line of stdin is a query.`)
    .option('--top <n>', 'How many words to list.', parseCount, 10)
    .action(async (words: string[], options: ModelOptions & { top: number }) => {
      const ask = await openToAsk(options);
      const isBatch = words.length === 0;
      if (isBatch && process.stdin.isTTY) printNotice('Type one query a line. Ctrl+C ends.');
      // What is kept of a long line is still too long, even without a byte order mark.
      for await (const query of isBatch ? stdinLines(MAX_QUERY_LENGTH + 2) : [words.join(' ')]) {
        const answer = await ask(name, { query, top: options.top });
        await (options.json ? print(JSON.stringify(answer)) : printAnswer(answer, isBatch));
        if (!isBatch && answer.results.length === 0) process.exitCode = EXIT_FAILURE;
      }
    });
}

async function printAnswer({ query, results, reason, note }: Answer, isBatch: boolean): Promise<void> {
  if (isBatch) await print(`${query}:`);
  if (note) printNotice(note);
  if (reason) printNotice(reason);
  // The word comes last, so that wide characters and long names keep the columns straight.
  const rows = results.map(
    ({ word, score, count }) => `${score.toFixed(3).padStart(6)} ${String(count).padStart(8)}  ${word}`,
  );
  if (rows.length > 0) await print(rows.join('\n'));
}
