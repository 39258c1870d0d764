import type { Command } from 'commander';
import { rankingCommand } from '../query-command';

export function expandCommand(): Command {
  return rankingCommand('expand', 'An abbreviation, such as ctx.').description(
    'List what an abbreviation may stand for: score, uses and word.',
  );
}
