import { readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { languageNamed } from '../../src/text/languages/languages';
import { type Format, tokensOf } from '../../src/text/scan/tokenize';
import { misspell } from '../names/plant-typos';
import {
  aliasOf,
  commonNames,
  copyRepository,
  hashOf,
  IDENTIFIER,
  readUsages,
  shuffled,
  type Twin,
  type Usage,
} from './plant';
import type { Repository } from './repositories';

/** How the name that is asked about is spelt, and how many uses it has in the workspace. */
export const rareKinds = [
  { spelling: 'random', uses: 1 },
  { spelling: 'random', uses: 2 },
  { spelling: 'real', uses: 1 },
  { spelling: 'real', uses: 0 },
  { spelling: 'misspelt', uses: 1 },
  { spelling: 'misspelt', uses: 0 },
  { spelling: 'affixed', uses: 1 },
  { spelling: 'affixed', uses: 0 },
] as const;

export type RareKind = (typeof rareKinds)[number];

/** The alias is the rare name, and the original is the common name of the same thing. */
export interface RareTwin extends Twin {
  readonly kind: RareKind;
}

/** The originals are chosen to keep about this many uses, or more. */
export const MIN_ORIGINAL_USES = 10;

const MAX_REAL_NAMES = 200;
const MIN_MISSPELT_LENGTH = 7;
const AFFIXES = ['new', 'old', 'tmp', 'my', 'raw', 'next', 'impl', 'ref'];
const COMPOUND = /[a-z\d][A-Z]|[^\W_]_[^\W_]/;

/**
 * Copies a repository to `copy`, and there gives a use or two of common names another spelling. To try real spellings,
 * it turns that round: a real name keeps one use or none, and random consonants take all the others.
 */
export function plantRareTwins(
  repository: Repository,
  copy: string,
  seed: number,
): { twins: RareTwin[]; sources: string[] } {
  const { language } = repository;
  copyRepository(repository, copy);
  const { sources, usages } = readUsages(copy, language);
  const common = new Map(commonNames(usages, language, seed));
  const twins = new Map<string, RareTwin[]>();
  for (const name of common.keys())
    twins.set(
      name,
      respeltTwins(name, seed).filter(({ alias }) => !usages.has(alias)),
    );
  const realKinds = rareKinds.filter(({ spelling }) => spelling === 'real');
  const others = [...usages].filter(([name, usage]) => !common.has(name) && isRealCandidate(name, usage));
  shuffled(others, ([name]) => `${seed} ${name}`)
    .slice(0, MAX_REAL_NAMES)
    .forEach(([name], index) => {
      const kind = realKinds[index % realKinds.length];
      twins.set(name, [{ original: aliasOf(`${seed} real ${name}`), alias: name, kind }]);
    });
  rename(sources, twins, languageNamed(language) as Format, (path) => `${seed} ${relative(copy, path)}`);
  return { twins: [...twins.values()].flat(), sources };
}

function respeltTwins(original: string, seed: number): RareTwin[] {
  const respell = {
    random: aliasOf,
    real: () => undefined,
    misspelt: (key: string) => (original.length >= MIN_MISSPELT_LENGTH ? misspell(original, key) : undefined),
    // A name of one part would be a word of the query, and those are never listed.
    affixed: (key: string) => (COMPOUND.test(original) ? withAffix(original, key) : undefined),
  };
  const twins = rareKinds.flatMap((kind) => {
    const alias = respell[kind.spelling](`${seed} ${kind.uses} ${original}`);
    return alias ? { original, alias, kind } : [];
  });
  return twins.filter((twin) => twins.find(({ alias }) => alias === twin.alias) === twin);
}

function withAffix(name: string, key: string): string {
  const [choice, side] = hashOf(key);
  const affix = AFFIXES[choice % AFFIXES.length];
  const [first, second] = side % 2 ? [affix, name] : [name, affix];
  return name.includes('_') ? `${first}_${second}` : first + second[0].toUpperCase() + second.slice(1);
}

/** A name of one part would live on as a part of others. */
function isRealCandidate(name: string, { inCode, files }: Usage): boolean {
  return inCode > MIN_ORIGINAL_USES && files.size > 1 && /^\w+$/.test(name) && COMPOUND.test(name);
}

/** Gives each alias its uses, drawn from those in code, and the original all that are left. */
function rename(
  sources: readonly string[],
  twinsOf: ReadonlyMap<string, readonly RareTwin[]>,
  format: Format,
  keyOf: (path: string) => string,
): void {
  const placesOf = new Map([...twinsOf.keys()].map((name) => [name, [] as string[]]));
  for (const path of sources)
    for (const { text, start, isCode } of tokensOf(readFileSync(path, 'utf8'), format))
      if (isCode) placesOf.get(text)?.push(`${keyOf(path)} ${start}`);
  const aliasAt = new Map<string, string>();
  for (const [name, twins] of twinsOf) {
    const places = shuffled(placesOf.get(name) ?? [], (place) => place);
    for (const { alias, kind } of twins)
      for (const place of places.splice(0, kind.uses)) aliasAt.set(place, alias);
  }
  for (const path of sources) {
    const key = keyOf(path);
    const renamed = readFileSync(path, 'utf8').replace(
      IDENTIFIER,
      (name, start) => aliasAt.get(`${key} ${start}`) ?? twinsOf.get(name)?.[0]?.original ?? name,
    );
    writeFileSync(path, renamed);
  }
}
