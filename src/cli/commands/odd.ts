import type { Command } from 'commander';
import type { OddAnswer } from '../../queries/similar/odd';
import { queryCommand } from '../query-command';

export function oddCommand(): Command {
  return queryCommand<OddAnswer>('odd', {
    argument: ['words', 'A set of three or more words. Quote a phrase, or on stdin put tabs between them.'],
    answer: async (ask, query, _top, words) => ({ ...(await ask('odd', { words })), query }),
    rowsOf: ({ word }) => (word === undefined ? [] : [word]),
  }).description('Name the word that does not belong.');
}
