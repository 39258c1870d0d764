import type { Command } from 'commander';
import { HINT_LENGTH } from '../../api/queries';
import type { HintInFile } from '../../queries/hint/hint-in-file';
import { queryCommand, rowOf } from '../query-command';

export function hintCommand(): Command {
  return queryCommand<HintInFile>('hint', {
    argument: ['place', 'FILE:LINE:COLUMN, counted from 1.'],
    top: HINT_LENGTH,
    answer: (ask, query, top) => ask('hintInFile', { query, top }),
    rowsOf: ({ expansion, results }) => [
      ...(expansion ? [`Likely short for ${expansion}`] : []),
      ...results.map(rowOf),
    ],
  }).description('Show what hover shows at a place in a file: score, uses and word.');
}
