import type { Command } from 'commander';
import { expand } from '../../queries/abbreviations/expand';
import { queryCommand } from '../query-command';

export function expandCommand(): Command {
  return queryCommand('expand', 'An abbreviation, such as ctx.', expand).description(
    'List what an abbreviation may stand for: score, uses and word.',
  );
}
