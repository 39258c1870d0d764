import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { historyOf } from '../history/history';

/** A file that answers a question. With lines, counted from 1, only a passage that overlaps them does. */
export interface Answer {
  readonly path: string;
  readonly start_line?: number;
  readonly end_line?: number;
}

export interface Question {
  readonly query: string;
  /** With absolute paths. */
  readonly answers: readonly Answer[];
}

export interface Case {
  readonly name: string;
  readonly workspace: string;
  readonly questions: readonly Question[];
}

/** The weights were fitted on these. Any other repository is held out. */
export const TUNED_ON: ReadonlySet<string> = new Set(
  'axios click dapper fmtlib gson monolog rack scrapy tokio'.split(' '),
);

const MAX_CHANGED_FILES = 3;

/** A later commit's subject should find the few source files that it changed. */
export function historyCase(clone: string): Case {
  const { name, workspace, later } = historyOf(clone);
  const questions = later
    .map(({ subject, files }) => ({
      query: subject,
      answers: files.map((file) => ({ path: join(workspace, file) })),
    }))
    .filter(({ answers }) => answers.length > 0 && answers.length <= MAX_CHANGED_FILES)
    .filter(({ answers }) => answers.every(({ path }) => existsSync(path)));
  return { name, workspace, questions };
}

interface Annotation {
  readonly query: string;
  readonly relevant: readonly (string | Answer)[];
  readonly secondary?: readonly (string | Answer)[];
}

/** The folder holds Semble's `repos.json` and `annotations`, and a checkout of each repository in `semble`. */
export function sembleCases(folder: string): Case[] {
  const read = <Content>(path: string): Content => JSON.parse(readFileSync(join(folder, path), 'utf8'));
  return read<{ name: string; benchmark_root?: string }[]>('repos.json').map(({ name, benchmark_root }) => {
    const checkout = resolve(folder, 'semble', name);
    const questions = read<Annotation[]>(`annotations/${name}.json`).map(
      ({ query, relevant, secondary = [] }) => ({
        query,
        answers: [...relevant, ...secondary]
          .map((answer) => (typeof answer === 'string' ? { path: answer } : answer))
          .map((answer) => ({ ...answer, path: join(checkout, answer.path) })),
      }),
    );
    return { name, workspace: join(checkout, benchmark_root ?? ''), questions };
  });
}
