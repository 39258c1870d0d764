import { relative } from 'node:path';
import type { Command } from 'commander';
import { reportNames } from '../../api/name-report';
import { counted } from '../../runtime/wording';
import { type ModelOptions, modelCommand, modelPathOf, openModel } from '../model-command';
import { onOneLine, printNotice, printResult } from '../output';

export function namesCommand(): Command {
  return modelCommand('names')
    .description('List rare names that are spelt and used like a common one: likely typos and variants.')
    .option('--ignore <name...>', 'Names that are meant as they are.')
    .action(async (options: ModelOptions & { ignore?: string[] }) => {
      const request = { ignored: options.ignore, modelPath: modelPathOf(options) };
      const { findings, changedFiles } = await reportNames(await openModel(options), request);
      const rows = findings.map(
        ({ word, suggestion, file, line, column, kind }) =>
          `${onOneLine(relative('.', file))}:${line}:${column}: ${word} may be a ${kind} of ${suggestion}`,
      );
      if (changedFiles > 0) {
        printNotice(
          `The model is older than the files: ${counted(changedFiles, 'file')} changed, moved or went. Train again to check the names in them.`,
        );
      }
      const nothing =
        changedFiles > 0
          ? 'Nothing was found, but the check is incomplete.'
          : 'No name looks like a typo or a variant.';
      await printResult(options, findings, rows.join('\n') || nothing);
    });
}
