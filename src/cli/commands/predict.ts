import type { Command } from 'commander';
import { rankingCommand } from '../query-command';

export function predictCommand(): Command {
  return rankingCommand('predict', 'A word, or a text with a gap: "the _ sat".').description(
    'List the words expected around a word, or in a gap: probability, uses and word.',
  );
}
