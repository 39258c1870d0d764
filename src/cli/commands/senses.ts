import type { Command } from 'commander';
import { listedUse } from '../listed-use';
import { queryCommand } from '../query-command';

export function sensesCommand(): Command {
  return queryCommand('senses', {
    argument: ['word', 'A word or phrase.'],
    answer: async (ask, query) => {
      const found = await ask('senses', { query });
      return {
        ...found,
        senses: found.senses.map((sense) => ({ ...sense, uses: sense.uses.map(listedUse) })),
      };
    },
    rowsOf: ({ senses }) =>
      senses.flatMap(({ share, results, uses }) => [
        `${(100 * share).toFixed(0).padStart(3)}%  ${results.map(({ word }) => word).join(', ')}`,
        ...uses.map(({ row }) => `      ${row}`),
      ]),
  }).description('List the ways in which a word is used, each with its share, neighbours and lines.');
}
