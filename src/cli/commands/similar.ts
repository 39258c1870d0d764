import type { Command } from 'commander';
import { rankingCommand } from '../query-command';

export function similarCommand(): Command {
  return rankingCommand('similar', 'A word, several words, or "king - man + woman".').description(
    'List the words that are used most like a word: score, uses and word.',
  );
}
