import type { Command } from 'commander';
import { queryCommand } from '../query-command';

export function predictCommand(): Command {
  return queryCommand('predict', 'A word, or a text with a gap: "the _ sat".').description(
    'List the words expected around a word, or in a gap: probability, uses and word.',
  );
}
