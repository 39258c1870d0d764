import { basename } from 'node:path';
import { walk } from '../../src/files/walk';
import { languageOf } from '../../src/text/languages/languages';
import type { BenchOptions } from '../suite';
import { type Repository, type RepositoryName, repositories } from '../twins/repositories';

/** The chosen repositories and folders, by name. A folder counts as held out. */
export function workspacesOf({ repository, folder = [] }: BenchOptions): [string, Repository][] {
  const chosen = repository ?? (Object.keys(repositories) as RepositoryName[]);
  return [
    ...chosen.map((name): [string, Repository] => [name, repositories[name]]),
    ...folder.map((path): [string, Repository] => [
      basename(path),
      { language: mainLanguageOf(path), folders: () => [path] },
    ]),
  ];
}

function mainLanguageOf(folder: string): string {
  const counts = new Map<string, number>();
  for (const { path } of walk([{ path: folder }], { include: [], exclude: [] }).files) {
    const name = languageOf(path)?.name;
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  if (counts.size === 0) throw new Error(`${folder} holds no source code.`);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}
