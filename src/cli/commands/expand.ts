import type { Command } from 'commander';
import { queryCommand } from '../query-command';

export function expandCommand(): Command {
  return queryCommand('expand', 'An abbreviation, such as ctx.').description(
    'List what an abbreviation may stand for: score, uses and word.',
  );
}
