import { scratchPath } from '../harness/cache';
import { meanOf } from '../harness/measure';
import { peer, peerName } from '../harness/peer';
import { run } from '../harness/run';
import { printTable } from '../harness/table';
import type { BenchOptions, Target } from '../suite';
import { identifierCorpus, NEAREST, nearestByUs, shareFound } from '../twins/nearest';
import { type PlantedTwins, plantTwins } from '../twins/plant';
import { type Repository, type RepositoryName, repositories } from '../twins/repositories';
import { trainOnDefaults } from '../twins/train';

const NEEDED_SHARE = 0.82;
const NEEDED_MEAN = 0.88;

type Outcome = Record<'tokens' | 'twins' | 'ours' | 'gensim', number>;

/** When half of the files call a thing by another name, is the first name among that name's nearest? */
export function twins(options: BenchOptions): Target[] {
  const names = options.repository ?? (Object.keys(repositories) as RepositoryName[]);
  const outcomes = names.map((name) => meanOf(options.seeds.map((seed) => runOnce(name, seed, options))));
  printTable(
    `Twins found among the ${NEAREST} nearest, on defaults, mean of seeds ${options.seeds.join(', ')}`,
    ['Repository', 'Language', 'Held out', 'Tokens', 'Twins', 'w2v', peerName],
    outcomes.map((outcome, index) => {
      const { language, isTunedOn }: Repository = repositories[names[index]];
      const counts = [outcome.tokens, outcome.twins].map((count) => Math.round(count).toLocaleString('en'));
      const shares = [outcome.ours.toFixed(2), options.peer ? outcome.gensim.toFixed(2) : 'not run'];
      return [names[index], language, isTunedOn ? 'no' : 'yes', ...counts, ...shares];
    }),
  );
  const each = outcomes.map(
    ({ ours }, index): Target => ({
      name: `${names[index]}: twins found`,
      value: ours,
      bound: 'at least',
      limit: NEEDED_SHARE,
    }),
  );
  return [
    ...each,
    { name: 'mean of twins found', value: meanOf(outcomes).ours, bound: 'at least', limit: NEEDED_MEAN },
  ];
}

function runOnce(name: RepositoryName, seed: number, options: BenchOptions): Outcome {
  const { threads, peer } = options;
  const copy = scratchPath(`twins-${name}-${seed}`);
  const planted = plantTwins(repositories[name], copy, seed);
  const { modelPath, tokens } = trainOnDefaults(copy, seed, options);
  const ours = shareFound(planted.twins, nearestByUs(modelPath, planted.twins));
  console.error(`w2v, ${name}, seed ${seed}: ${ours.toFixed(3)}`);
  const gensim = peer ? shareFound(planted.twins, nearestByGensim(planted, seed, threads)) : Number.NaN;
  return { tokens, twins: planted.twins.length, ours, gensim };
}

/** gensim's defaults on the same source files. */
function nearestByGensim({ twins, sources }: PlantedTwins, seed: number, workers: number): string[][] {
  const [corpus, output] = [identifierCorpus(sources), scratchPath('vectors.kv')];
  run(peer('train', { corpus, output, seed, workers }));
  return JSON.parse(
    run(peer('nearest', { path: output, words: twins.map(({ alias }) => alias), top: NEAREST })),
  );
}
