import { relative } from 'node:path';
import type { Command } from 'commander';
import { countChangedFiles } from '../../queries/model-age';
import { checkNames } from '../../queries/names/check-names';
import { counted } from '../../runtime/wording';
import { type ModelOptions, modelCommand, modelPathOf, openModel } from '../model-command';
import { onOneLine, printNotice, printResult } from '../output';

export function namesCommand(): Command {
  return modelCommand('names')
    .description('List rare names that are spelt and used like a common one: likely typos and variants.')
    .option('--ignore <name...>', 'Names that are meant as they are.')
    .action(async (options: ModelOptions & { ignore?: string[] }) => {
      const model = await openModel(options);
      const findings = (await checkNames(model, options.ignore ?? [])).map(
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
      const changed = countChangedFiles(model, modelPathOf(options));
      if (changed > 0) {
        printNotice(
          `The model is older than the files: ${counted(changed, 'file')} changed, moved or went. Train again to check the names in them.`,
        );
      }
      const nothing =
        changed > 0
          ? 'Nothing was found, but the check is incomplete.'
          : 'No name looks like a typo or a variant.';
      await printResult(options, findings, rows.join('\n') || nothing);
    });
}
