import type { Command } from 'commander';
import { similar } from '../../queries/similar';
import { queryCommand } from '../query-command';

export function similarCommand(): Command {
  return queryCommand('similar', 'The word to look up.', similar).description(
    'List the words that are used most like a word: score, uses and word.',
  );
}
