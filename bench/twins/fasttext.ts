import { readFileSync } from 'node:fs';
import { VectorIndex } from '../../src/vectors/vector-index';
import { scratchPath } from '../harness/cache';
import { run } from '../harness/run';
import { fastTextProgram } from '../harness/trainers';
import { identifierCorpus, NEAREST } from './nearest';
import type { Twin } from './plant';
import { MIN_ORIGINAL_USES } from './plant-rare';

/** Its defaults would drop a name with one use, and are meant for far more text than a repository has. */
const SETTINGS = { minCount: 1, epoch: 15, bucket: 200_000, verbose: 0 };

/** Skip-Gram with subwords. Only words as common as an original are ranked, or rare look-alikes would fill the list. */
export function nearestByFastText(
  sources: readonly string[],
  twins: readonly Twin[],
  seed: number,
  thread: number,
): string[][] {
  const [input, output] = [identifierCorpus(sources), scratchPath('fasttext')];
  const flags = Object.entries({ ...SETTINGS, input, output, seed, thread }).flatMap(([name, value]) => [
    `-${name}`,
    String(value),
  ]);
  run([...fastTextProgram(), 'skipgram', ...flags]);
  const vectorsOf = (words: readonly string[]): Float32Array[] =>
    run([...fastTextProgram(), 'print-word-vectors', `${output}.bin`], { input: words.join('\n') })
      .trim()
      .split('\n')
      .map((line) => Float32Array.from(line.trim().split(' ').slice(1), Number));
  const words = commonWords(input);
  const vectors = vectorsOf(words);
  const index = new VectorIndex(words.length, vectors[0].length, (id, target) => target.set(vectors[id]));
  return vectorsOf(twins.map(({ alias }) => alias)).map((vector) =>
    index.nearest(vector, NEAREST, () => true).map(({ id }) => words[id]),
  );
}

function commonWords(corpus: string): string[] {
  const counts = new Map<string, number>();
  for (const word of readFileSync(corpus, 'utf8').match(/\S+/g) ?? [])
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= MIN_ORIGINAL_USES).map(([word]) => word);
}
