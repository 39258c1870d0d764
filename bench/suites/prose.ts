import { writeFileSync } from 'node:fs';
import { scratchPath } from '../harness/cache';
import { rawDictionary } from '../harness/corpora';
import { meanOf } from '../harness/measure';
import { outcomeCells, outcomeOf, outcomeTitles } from '../harness/outcomes';
import { type Quality, qualityOf, scoreNames, scoreTitles } from '../harness/quality';
import { printTable } from '../harness/table';
import { exportTrained, gensim, measureTraining, sharedSettings } from '../harness/trainers';
import type { BenchOptions, Target } from '../suite';

const NEEDED_LEAD: Quality = { wordSim: 0.08, simLex: 0, analogies: 0 };

/** Our defaults on the dictionary as it is shipped, beside gensim's Skip-Gram defaults on the prepared text. */
export function prose(options: BenchOptions): Target[] {
  const raw = scratchPath('gcide.dict');
  writeFileSync(raw, rawDictionary('gcide'), 'latin1');
  const ourRuns = options.seeds.map((seed) => {
    const { seconds, peakMiB } = measureTraining(raw, { seed, threads: options.threads });
    return { seconds, peakMiB, ...qualityOf(exportTrained(scratchPath('vectors.bin'))) };
  });
  const theirRuns = options.peerSeeds.map((seed) =>
    outcomeOf(gensim, { corpus: 'gcide', mode: 'skipgram', settings: sharedSettings(options), seed }),
  );
  printTable(
    'Prose: dict-gcide, each on its defaults',
    ['Trainer', ...outcomeTitles],
    [
      ['w2v, raw text', ...outcomeCells(ourRuns)],
      [`${gensim.name}, prepared text`, ...outcomeCells(theirRuns)],
    ],
  );
  const [our, their] = [meanOf(ourRuns), meanOf(theirRuns)];
  return scoreNames.map((score) => ({
    name: `raw gcide: ${scoreTitles[score]} minus gensim's`,
    value: our[score] - their[score],
    bound: 'at least',
    limit: NEEDED_LEAD[score],
  }));
}
