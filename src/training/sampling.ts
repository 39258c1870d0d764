import { sumOf } from '../corpus/vocabulary';

const LARGEST_U32 = 0xffff_ffff;
/** From Mikolov et al. (2013), and gensim's default. */
const NOISE_EXPONENT = 0.75;

/** The chance that subsampling keeps a word with this share of the text, as in the C tool and gensim. */
export function keepProbability(share: number, sample: number): number {
  return sample === 0 ? 1 : Math.min(1, Math.sqrt(sample / share) + sample / share);
}

export function keepThresholds(counts: Uint32Array, sample: number): Uint32Array {
  const total = sumOf(counts);
  return counts.map((count) => keepProbability(count / total, sample) * LARGEST_U32);
}

/** The chance of each word being drawn as noise: ∝ count^0.75. */
export function noiseDistribution(counts: Uint32Array): Float64Array {
  const weights = new Float64Array(counts).map((count) => count ** NOISE_EXPONENT);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** Vose's alias method. Entry 2i is the chance, as a u32, of keeping word i; entry 2i + 1 is its alias. */
export function aliasTable(probabilities: Float64Array): Uint32Array {
  const table = new Uint32Array(2 * probabilities.length);
  const heights = probabilities.map((probability) => probability * probabilities.length);
  const short: number[] = [];
  const tall: number[] = [];
  const sortByHeight = (word: number): void => void (heights[word] < 1 ? short : tall).push(word);
  for (let word = 0; word < heights.length; word++) {
    table[2 * word + 1] = word;
    sortByHeight(word);
  }
  while (short.length > 0 && tall.length > 0) {
    const word = short.pop() as number;
    const alias = tall.pop() as number;
    table[2 * word] = heights[word] * LARGEST_U32;
    table[2 * word + 1] = alias;
    heights[alias] -= 1 - heights[word];
    sortByHeight(alias);
  }
  return table;
}
