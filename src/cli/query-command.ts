import type { Command } from 'commander';
import { MAX_QUERY_LENGTH } from '../api/queries';
import type { Reply, Result } from '../queries/answer';
import { type Ask, type ModelOptions, modelCommand, openToAsk } from './model-command';
import { EXIT_FAILURE, print, printNotice } from './output';
import { parseCount } from './parse-count';
import { stdinLines } from './stdin-lines';

export interface QuerySpec<Found extends Reply> {
  /** The argument's name and its help. */
  readonly argument: readonly [string, string];
  /** The default of `--top`. Without it, there is no such option. */
  readonly top?: number;
  answer(ask: Ask, query: string, top: number): Promise<Found>;
  rowsOf(found: Found): string[];
}

/** A subcommand that answers its argument, or else each line of stdin. */
export function queryCommand<Found extends Reply>(name: string, spec: QuerySpec<Found>): Command {
  const [argument, help] = spec.argument;
  const command = modelCommand(name).argument(
    `[${argument}...]`,
    `${help} If left out, each line of stdin is one.`,
  );
  if (spec.top !== undefined) command.option('--top <n>', 'How many to list.', parseCount, spec.top);
  return command.action(async (words: string[], options: ModelOptions & { top: number }) => {
    const ask = await openToAsk(options);
    const isBatch = words.length === 0;
    if (isBatch && process.stdin.isTTY) printNotice('Type one query a line. Ctrl+C ends.');
    // What is kept of a long line is still too long, even without a byte order mark.
    for await (const query of isBatch ? stdinLines(MAX_QUERY_LENGTH + 2) : [words.join(' ')]) {
      const found = await spec.answer(ask, query, options.top);
      await (options.json ? print(JSON.stringify(found)) : printReply(found, spec.rowsOf(found), isBatch));
      if (!isBatch && found.reason !== undefined) process.exitCode = EXIT_FAILURE;
    }
  });
}

/** One that ranks words for a typed text. */
export function rankingCommand(name: 'similar' | 'predict' | 'expand', queryHelp: string): Command {
  return queryCommand(name, {
    argument: ['query', queryHelp],
    top: 10,
    answer: (ask, query, top) => ask(name, { query, top }),
    rowsOf: ({ results }) => results.map(rowOf),
  });
}

/** The word comes last, so that wide characters and long names keep the columns straight. */
export function rowOf({ word, score, count }: Result): string {
  return `${score.toFixed(3).padStart(6)} ${String(count).padStart(8)}  ${word}`;
}

async function printReply(
  { query, reason, note }: Reply,
  rows: readonly string[],
  isBatch: boolean,
): Promise<void> {
  if (isBatch) await print(`${query}:`);
  if (note) printNotice(note);
  if (reason) printNotice(reason);
  if (rows.length > 0) await print(rows.join('\n'));
}
