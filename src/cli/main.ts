#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { description } from '../../package.nls.json';
import { codeOf, messageOf, UsageError, UserError } from '../runtime/errors';
import { prepareToExit } from '../runtime/exit';
import { isOutOfMemory } from '../runtime/memory';
import { compareCommand } from './commands/compare';
import { evaluateCommand } from './commands/evaluate';
import { expandCommand } from './commands/expand';
import { exportCommand } from './commands/export';
import { findCommand } from './commands/find';
import { hintCommand } from './commands/hint';
import { importCommand } from './commands/import';
import { infoCommand } from './commands/info';
import { namesCommand } from './commands/names';
import { oddCommand } from './commands/odd';
import { predictCommand } from './commands/predict';
import { relatedCommand } from './commands/related';
import { sensesCommand } from './commands/senses';
import { similarCommand } from './commands/similar';
import { trainCommand } from './commands/train';
import { usesCommand } from './commands/uses';
import { vectorCommand } from './commands/vector';
import { EXIT_FAILURE, EXIT_USAGE, printNotice } from './output';

const commands = [
  trainCommand,
  similarCommand,
  findCommand,
  relatedCommand,
  hintCommand,
  sensesCommand,
  usesCommand,
  predictCommand,
  expandCommand,
  compareCommand,
  oddCommand,
  vectorCommand,
  namesCommand,
  evaluateCommand,
  exportCommand,
  importCommand,
  infoCommand,
];

const OUT_OF_MEMORY =
  'Memory ran out. Close other programs, or make a smaller model: train with --exclude, a higher --min-count or fewer --dimensions, or import with --limit.';

function program(): Command {
  const w2v = new Command('w2v')
    .description(description)
    .version(version)
    .configureOutput({ outputError: (text) => printNotice(text.trimEnd()) })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const command of commands) w2v.addCommand(command().copyInheritedSettings(w2v));
  return w2v;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed the help or the error already.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    return;
  }
  printNotice(`error: ${explain(error)}`);
  process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
}

function explain(error: unknown): string | undefined {
  if (isOutOfMemory(error)) return OUT_OF_MEMORY;
  // A refusal or a failed system call explains itself. Anything else is a bug, and its stack helps.
  const isBug = error instanceof Error && !(error instanceof UserError || 'syscall' in error);
  return isBug ? error.stack : messageOf(error);
}

process.stdout.on('error', (error) => {
  // A reader such as `head` has all it wants. Windows may call that `EOF`.
  if (codeOf(error) !== 'EPIPE' && codeOf(error) !== 'EOF') fail(error);
  prepareToExit();
  process.exit();
});

void program().parseAsync().catch(fail).finally(prepareToExit);
