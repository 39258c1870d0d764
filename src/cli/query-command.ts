import type { Command } from 'commander';
import type { Model } from '../model/model';
import { perModel } from '../model/per-model';
import type { Answer } from '../queries/answer';
import { countChangedFiles, withModelAge } from '../queries/model-age';
import { MAX_QUERY_LENGTH } from '../queries/query-length';
import { QUERY_TOO_LONG } from '../queries/similar/meaning';
import { type ModelOptions, modelCommand, modelPathOf, openModel } from './model-command';
import { EXIT_FAILURE, print, printNotice } from './output';
import { parseCount } from './parse-count';
import { stdinLines } from './stdin-lines';

type Ask = (model: Model, query: string, top: number) => Answer;

/** A remark on a missing word is not worth reading a huge checkout again. */
const MAX_BYTES_COMPARED = 32 * 2 ** 20;

/** A subcommand that ranks words for one query, or for each line of stdin. */
export function queryCommand(name: string, queryHelp: string, ask: Ask): Command {
  return modelCommand(name)
    .argument('[query...]', `${queryHelp} If left out, each line of stdin is a query.`)
    .option('--top <n>', 'How many words to list.', parseCount, 10)
    .action(async (words: string[], options: ModelOptions & { top: number }) => {
      const model = await openModel(options);
      const isOlder = perModel(
        (asked) => countChangedFiles(asked, modelPathOf(options), MAX_BYTES_COMPARED) > 0,
      );
      const isBatch = words.length === 0;
      if (isBatch && process.stdin.isTTY) printNotice('Type one query a line. Ctrl+C ends.');
      // What is kept of a long line is still too long, even without a byte order mark.
      for await (const query of isBatch ? stdinLines(MAX_QUERY_LENGTH + 2) : [words.join(' ')]) {
        const found = query.length > MAX_QUERY_LENGTH ? tooLong(query) : ask(model, query, options.top);
        const answer = await withModelAge(found, () => isOlder(model));
        await (options.json ? print(JSON.stringify(answer)) : printAnswer(answer, isBatch));
        if (!isBatch && answer.results.length === 0) process.exitCode = EXIT_FAILURE;
      }
    });
}

function tooLong(query: string): Answer {
  return { query, results: [], reason: QUERY_TOO_LONG };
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
