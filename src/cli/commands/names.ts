import { relative } from 'node:path';
import type { Command } from 'commander';
import { checkNames } from '../../queries/names';
import { type ModelOptions, modelCommand, openModel } from '../model-command';
import { onOneLine, printResult } from '../output';

export function namesCommand(): Command {
  return modelCommand('names')
    .description('List rare names that are spelt and used like a common one: likely typos and variants.')
    .option('--ignore <name...>', 'Names that are meant as they are.')
    .action(async (options: ModelOptions & { ignore?: string[] }) => {
      const findings = (await checkNames(await openModel(options), options.ignore ?? [])).map(
        ({ word, suggestion, path, line, start, kind }) => ({
          word,
          suggestion,
          file: path,
          line: line + 1,
          column: start + 1,
          kind,
        }),
      );
      const rows = findings.map(
        ({ word, suggestion, file, line, column, kind }) =>
          `${onOneLine(relative('.', file))}:${line}:${column}: ${word} may be a ${kind} of ${suggestion}`,
      );
      await printResult(options, findings, rows.join('\n') || 'No name looks like a typo or a variant.');
    });
}
