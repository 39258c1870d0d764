import { readFileSync, writeFileSync } from 'node:fs';
import type { Answer } from '../../src/queries/answer';
import { scratchPath } from '../harness/cache';
import { meanOf } from '../harness/measure';
import { peer, peerName } from '../harness/peer';
import { run, w2v } from '../harness/run';
import { printTable } from '../harness/table';
import type { BenchOptions, Target } from '../suite';
import { IDENTIFIER, type PlantedTwins, plantTwins, type Twin } from '../twins/plant';
import { type Repository, type RepositoryName, repositories } from '../twins/repositories';
import { trainOnDefaults } from '../twins/train';

const NEAREST = 10;
const NEEDED_SHARE = 0.8;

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
  return outcomes.map(({ ours }, index) => ({
    name: `${names[index]}: twins found`,
    value: ours,
    bound: 'at least',
    limit: NEEDED_SHARE,
  }));
}

function runOnce(name: RepositoryName, seed: number, options: BenchOptions): Outcome {
  const { threads, peer } = options;
  const copy = scratchPath(`twins-${name}-${seed}`);
  const planted = plantTwins(repositories[name], copy, seed);
  const { modelPath, tokens } = trainOnDefaults(copy, seed, options);
  const input = planted.twins.map(({ alias }) => `${alias}\n`).join('');
  const answers = run(w2v('similar', '--top', String(NEAREST), '--json', '--model', modelPath), { input });
  const ours = shareFound(planted.twins, answers.trim().split('\n').map(wordsOfAnswer));
  console.error(`w2v, ${name}, seed ${seed}: ${ours.toFixed(3)}`);
  const gensim = peer ? shareFound(planted.twins, nearestByGensim(planted, seed, threads)) : Number.NaN;
  return { tokens, twins: planted.twins.length, ours, gensim };
}

function wordsOfAnswer(line: string): string[] {
  return (JSON.parse(line) as Answer).results.map(({ word }) => word);
}

/** gensim's defaults on all that looks like an identifier in the same source files, a file a line. */
function nearestByGensim({ twins, sources }: PlantedTwins, seed: number, workers: number): string[][] {
  const [corpus, output] = [scratchPath('identifiers.txt'), scratchPath('vectors.kv')];
  const lines = sources.map((path) => readFileSync(path, 'utf8').match(IDENTIFIER)?.join(' ') ?? '');
  writeFileSync(corpus, lines.join('\n'));
  run(peer('train', { corpus, output, seed, workers }));
  return JSON.parse(
    run(peer('nearest', { path: output, words: twins.map(({ alias }) => alias), top: NEAREST })),
  );
}

function shareFound(twins: readonly Twin[], nearest: readonly string[][]): number {
  return twins.filter(({ original }, index) => nearest[index].includes(original)).length / twins.length;
}
