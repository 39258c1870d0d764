import { readFileSync, writeFileSync } from 'node:fs';
import { IDENTIFIER, plantTwins, readUsages } from '../twins/plant';
import type { Repository } from '../twins/repositories';

/** One new name that stands for two, each in half of its files. */
export interface Merge {
  readonly alias: string;
  /** Each with the files in which the alias stands for it alone. */
  readonly originals: readonly { readonly name: string; readonly files: readonly string[] }[];
}

export interface MergedNames {
  readonly merges: readonly Merge[];
  /** Names that were chosen in the same way, and left as they are. */
  readonly unmerged: readonly string[];
}

/** Copies a repository to `copy`. Of the names that twins are made of, two thirds are merged with the next in frequency. */
export function mergeNames(repository: Repository, copy: string, seed: number): MergedNames {
  const { twins, sources } = plantTwins(repository, copy, seed);
  const { usages } = readUsages(copy, repository.language);
  const usesOf = (alias: string): number => usages.get(alias)?.inCode ?? 0;
  const filesOf = (alias: string): string[] => [...(usages.get(alias)?.files ?? [])];
  const pairs = Math.floor(twins.length / 3);
  const paired = twins.slice(0, 2 * pairs).sort((a, b) => usesOf(a.alias) - usesOf(b.alias));
  const spared = twins.slice(2 * pairs);
  const renamed = new Map(spared.map(({ alias, original }) => [alias, original]));
  const merges = Array.from({ length: pairs }, (_, index): Merge => {
    const pair = paired.slice(2 * index, 2 * index + 2);
    renamed.set(pair[1].alias, pair[0].alias);
    const originals = pair.map(({ original, alias }, side) => ({
      name: original,
      files: filesOf(alias).filter((path) => !filesOf(pair[1 - side].alias).includes(path)),
    }));
    return { alias: pair[0].alias, originals };
  });
  for (const path of sources)
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(IDENTIFIER, (name) => renamed.get(name) ?? name),
    );
  return { merges, unmerged: spared.map(({ original }) => original) };
}
