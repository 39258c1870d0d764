import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { Model } from '../model/model';
import type { Answer } from '../queries/answer';
import { type ModelOptions, modelCommand, openModel } from './model-command';
import { EXIT_FAILURE, print, printNotice } from './output';
import { parseCount } from './parse-count';

type Ask = (model: Model, query: string, top: number) => Answer;

/** A subcommand that ranks words for one query, or for each line of stdin. */
export function queryCommand(name: string, queryHelp: string, ask: Ask): Command {
  return modelCommand(name)
    .argument('[query...]', `${queryHelp} If left out, each line of stdin is a query.`)
    .option('--top <n>', 'How many words to list.', parseCount, 10)
    .action(async (words: string[], options: ModelOptions & { top: number }) => {
      const model = await openModel(options);
      const isBatch = words.length === 0;
      for await (const query of isBatch ? linesOfStdin() : [words.join(' ')]) {
        const answer = ask(model, query, options.top);
        await (options.json ? print(JSON.stringify(answer)) : printAnswer(answer, isBatch));
        if (!isBatch && answer.results.length === 0) process.exitCode = EXIT_FAILURE;
      }
    });
}

async function* linesOfStdin(): AsyncIterable<string> {
  if (process.stdin.isTTY) printNotice('Type one query a line. Ctrl+C ends.');
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    yield line.replace(/^\ufeff/, '');
  }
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
