import { scratchPath } from '../harness/cache';
import { meanOf } from '../harness/measure';
import { printTable } from '../harness/table';
import type { BenchOptions, Target } from '../suite';
import { nearestByFastText } from '../twins/fasttext';
import { NEAREST, nearestByUs, shareFound } from '../twins/nearest';
import { plantRareTwins, type RareKind, rareKinds } from '../twins/plant-rare';
import { type Repository, type RepositoryName, repositories } from '../twins/repositories';
import { trainOnDefaults } from '../twins/train';

/** By the uses of a name whose spelling tells nothing. */
const NEEDED_SHARES: Record<number, number> = { 1: 0.75, 2: 0.87 };

type Outcome = Record<'twins' | 'ours' | 'fastText', number>;
/** One for each of `rareKinds`. */
type Outcomes = readonly Outcome[];

/** When a thing has a second name with two uses, one or none, is its first name among that name's nearest? */
export function rareNames(options: BenchOptions): Target[] {
  const names = options.repository ?? (Object.keys(repositories) as RepositoryName[]);
  const outcomes = names.map((name) => meanByKind(options.seeds.map((seed) => runOnce(name, seed, options))));
  const heldOut = outcomes.filter((_, index) => !(repositories[names[index]] as Repository).isTunedOn);
  const judged = meanByKind(heldOut.length > 0 ? heldOut : outcomes);
  const cellOf = ({ ours, fastText }: Outcome): string =>
    (options.peer ? [ours, fastText] : [ours]).map((share) => share.toFixed(2)).join(' / ');
  printTable(
    `Rare twins found among the ${NEAREST} nearest, w2v${options.peer ? ' / fastText' : ''}, mean of seeds ${options.seeds.join(', ')}`,
    ['Spelling', 'Uses', 'Twins', ...names, heldOut.length > 0 ? 'Held out' : 'Mean'],
    rareKinds.map(({ spelling, uses }, kind) => {
      const twins = outcomes.map((byKind) => Math.round(byKind[kind].twins));
      const shares = [...outcomes, judged].map((byKind) => cellOf(byKind[kind]));
      return [spelling, String(uses), `${Math.min(...twins)} to ${Math.max(...twins)}`, ...shares];
    }),
  );
  return rareKinds.flatMap((kind, index) => targetsOf(kind, judged[index], options));
}

function runOnce(name: RepositoryName, seed: number, options: BenchOptions): Outcomes {
  const copy = scratchPath(`rare-names-${name}-${seed}`);
  const { twins, sources } = plantRareTwins(repositories[name], copy, seed);
  const ours = nearestByUs(trainOnDefaults(copy, seed, options).modelPath, twins);
  const theirs = options.peer ? nearestByFastText(sources, twins, seed, options.threads) : undefined;
  console.error(`${name}, seed ${seed}: done`);
  return rareKinds.map((kind) => {
    const ofKind = <Item>(items: readonly Item[]): Item[] =>
      items.filter((_, index) => twins[index].kind === kind);
    return {
      twins: ofKind(twins).length,
      ours: shareFound(ofKind(twins), ofKind(ours)),
      fastText: theirs ? shareFound(ofKind(twins), ofKind(theirs)) : Number.NaN,
    };
  });
}

function meanByKind(runs: readonly Outcomes[]): Outcomes {
  return rareKinds.map((_, kind) => meanOf(runs.map((byKind) => byKind[kind])));
}

function targetsOf(
  { spelling, uses }: RareKind,
  { ours, fastText }: Outcome,
  { peer }: BenchOptions,
): Target[] {
  const name = `${spelling} spelling, uses ${uses}`;
  if (spelling === 'random') return [{ name, value: ours, bound: 'at least', limit: NEEDED_SHARES[uses] }];
  return peer
    ? [{ name: `${name}: lead over fastText`, value: ours - fastText, bound: 'at least', limit: 0 }]
    : [];
}
