import { relative } from 'node:path';
import type { Command } from 'commander';
import { onOneLine } from '../output';
import { queryCommand } from '../query-command';

export function relatedCommand(): Command {
  return queryCommand('related', {
    argument: ['file', 'The path of a file.'],
    top: 10,
    answer: (ask, query, top) => ask('related', { query, top }),
    rowsOf: ({ results }) =>
      results.map(({ file, sharedWords }) => onOneLine(`${relative('.', file)}: ${sharedWords.join(', ')}`)),
  }).description('List files that go with a file, and the words that they share.');
}
