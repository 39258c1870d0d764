import { relative } from 'node:path';
import { scratchPath } from '../harness/cache';
import { meanOf } from '../harness/measure';
import { run, w2v } from '../harness/run';
import { printTable } from '../harness/table';
import { plantTypos } from '../names/plant-typos';
import { workspacesOf } from '../names/workspaces';
import type { BenchOptions, Target } from '../suite';
import type { Repository } from '../twins/repositories';
import { trainOnDefaults } from '../twins/train';

const NEEDED_SHARE = 0.85;
/** In a repository of the size below, or a smaller one. A larger one may have more in proportion. */
const MAX_OTHERS = 60;
const REFERENCE_TOKENS = 400_000;

type Outcome = Record<'tokens' | 'typos' | 'found' | 'others', number>;
type Finding = Record<'word' | 'suggestion' | 'file', string> & { line: number };

/** Does `w2v names` find planted typos, and how much else does it list? */
export function names(options: BenchOptions): Target[] {
  const chosen = workspacesOf(options);
  const outcomes = chosen.map(([name, repository]) =>
    meanOf(options.seeds.map((seed) => runOnce(name, repository, seed, options))),
  );
  printTable(
    `Planted typos that Check Names finds, on defaults, mean of seeds ${options.seeds.join(', ')}`,
    ['Repository', 'Held out', 'Tokens', 'Typos', 'Found', 'Other findings'],
    outcomes.map(({ tokens, typos, found, others }, index) => {
      const [name, { isTunedOn }] = chosen[index];
      const counts = [tokens, typos].map((count) => Math.round(count).toLocaleString('en'));
      return [name, isTunedOn ? 'no' : 'yes', ...counts, found.toFixed(2), others.toFixed(0)];
    }),
  );
  return outcomes.flatMap(({ tokens, found, others }, index): Target[] => [
    { name: `${chosen[index][0]}: typos found`, value: found, bound: 'at least', limit: NEEDED_SHARE },
    {
      name: `${chosen[index][0]}: other findings`,
      value: others,
      bound: 'at most',
      limit: Math.round(MAX_OTHERS * Math.max(1, tokens / REFERENCE_TOKENS)),
    },
  ]);
}

function runOnce(name: string, repository: Repository, seed: number, options: BenchOptions): Outcome {
  const copy = scratchPath(`names-${name}-${seed}`);
  const originals = new Map(plantTypos(repository, copy, seed).map((typo) => [typo.typo, typo.original]));
  const { modelPath, tokens } = trainOnDefaults(copy, seed, options);
  const findings: Finding[] = JSON.parse(run(w2v('names', '--json', '--model', modelPath)));
  const isHit = ({ word, suggestion }: Finding): boolean =>
    originals.get(word)?.toLowerCase() === suggestion.toLowerCase();
  const others = findings.filter((finding) => !isHit(finding));
  for (const { word, suggestion, file, line } of others)
    console.error(`${name}, seed ${seed}: ${word} for ${suggestion} at ${relative(copy, file)}:${line}`);
  const found = new Set(findings.filter(isHit).map(({ word }) => word)).size / originals.size;
  return { tokens, typos: originals.size, found, others: others.length };
}
