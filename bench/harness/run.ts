import { spawnSync } from 'node:child_process';
import { builtFile } from '../../src/runtime/built-files';
import { UserError } from '../../src/runtime/errors';

/** A program and its arguments. */
export type CommandLine = readonly string[];

export interface RunOptions {
  readonly cwd?: string;
  readonly input?: string;
  /** What to do if the command fails. */
  readonly advice?: string;
}

/** Runs a command to its end and gives its stdout. */
export function run(command: CommandLine, { cwd, input, advice = '' }: RunOptions = {}): string {
  const [program, ...rest] = command;
  const result = spawnSync(program, rest, { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (result.status !== 0) {
    throw new UserError(
      'FAILED',
      `${command.join(' ')} failed:\n${result.error?.message ?? result.stderr}\n${advice}`,
    );
  }
  return result.stdout;
}

export function w2v(...rest: string[]): CommandLine {
  return [process.execPath, builtFile('cli.js'), ...rest];
}
