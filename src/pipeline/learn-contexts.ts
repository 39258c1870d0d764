import { canBeAnswer } from '../corpus/roles';
import { addCounts } from '../corpus/vocabulary';
import { OuterProducts } from '../kernel/outer-products';
import { ContextFeatures } from '../model/context-features';
import {
  CONTEXT_SCALE,
  createRanking,
  type Matrices,
  type Ranking,
  type RankingKind,
  rankingWidth,
  writeLearntVector,
} from '../model/ranking';
import { CommonDirections } from '../vectors/common-directions';
import { evenlySpread } from '../vectors/evenly-spread';
import { Ridge } from '../vectors/ridge';
import { addScaled, Matrix, normalise } from '../vectors/vectors';
import type { TrainingInput } from './prepare';

// On twins, half as many uses or a third as many examples cost about 0.01, and the penalty matters little.
const USES_PER_WORD = 20;
const MAX_EXAMPLES = 30_000;
const PENALTY = 15;
/** The vector of a rarer word is no target worth fitting. */
const MIN_TARGET_USES = 8;
/** Enough uses to tell the typical length of their vectors. */
const PROBES = 100;
const BLOCK_WORDS = 256;
const NEVER = 2 ** 32 - 1;

/** The ranking, and the map from a use's context to a vector. `whitespace` text is classic Word2Vec, and gets no map. */
export function learnContexts(
  { streams, asWritten, lexicon, settings }: TrainingInput,
  matrices: Matrices,
  kind: RankingKind,
): { ranking: Ranking; contextMap?: Matrix } {
  const ranking = createRanking(kind, matrices, lexicon.trainingCounts);
  if (settings.tokens === 'whitespace') return { ranking };
  // The copies with names split are few, or none, so it is quicker to count those.
  const inCopies = new Uint32Array(lexicon.trainingCounts.length);
  for (const ids of streams.slice(asWritten)) addCounts(ids, inCopies);
  const wanted = lexicon.trainingCounts.map((count, id) =>
    canBeAnswer(lexicon.roles[id]) ? count - inCopies[id] : 0,
  );
  const uses = new SampledUses(
    streams.slice(0, asWritten),
    wanted,
    ranking,
    matrices,
    lexicon.trainingCounts,
  );
  const contextMap = uses.fitMap();
  const contexts = kind === 'blended' ? uses.meanContexts(contextMap) : undefined;
  return { ranking: { ...ranking, contexts }, contextMap };
}

/** Some uses of each word, evenly spread over the text, and what their contexts say. */
class SampledUses {
  private readonly features: ContextFeatures;
  private readonly latest: Float32Array;
  private readonly width: number;
  /** `USES_PER_WORD` places for each word, each a stream and a position in it. */
  private readonly places: Uint32Array;

  constructor(
    private readonly streams: readonly Int32Array[],
    /** The uses in `streams` of each word that is to be sampled. */
    private readonly counts: Uint32Array,
    private readonly ranking: Ranking,
    private readonly matrices: Matrices,
    trainingCounts: Uint32Array,
  ) {
    this.features = new ContextFeatures(ranking, matrices, trainingCounts);
    this.width = rankingWidth(ranking, matrices.input.width);
    this.latest = new Float32Array(this.features.length);
    this.places = samplePlaces(streams, this.counts);
  }

  /**
   * The matrix that takes a use's features to a vector for its word. A plain fit plays safe with what many words share,
   * and so points at the most typical word of a kind. Damping that leaves what tells this word from the others.
   */
  fitMap(): Matrix {
    const { counts, ranking, matrices } = this;
    const targets = [...counts.keys()].filter((id) => counts[id] >= MIN_TARGET_USES);
    const available = targets.reduce((sum, id) => sum + this.sampledOf(id), 0);
    const share = Math.min(1, MAX_EXAMPLES / available);
    const ridge = new Ridge(this.features.length, this.width);
    const common = new CommonDirections(this.width);
    const target = new Float32Array(this.width);
    let due = 0;
    for (const id of targets) {
      due += share * this.sampledOf(id);
      const examples = Math.floor(due);
      due -= examples;
      if (examples === 0) continue;
      writeLearntVector(ranking, matrices, id, target);
      ridge.add(this.featuresOf(id, examples), normalise(target));
      common.add(target, examples);
    }
    const probes = evenlySpread(targets.length, PROBES).flatMap((at) =>
      Array.from(this.featuresOf(targets[at], 1), (features) => features.slice()),
    );
    const plain = ridge.solve(PENALTY);
    return asStrongAs(plain, common.damp(plain), probes);
  }

  /** For each word, the mean vector of its uses, at length `CONTEXT_SCALE`. */
  meanContexts(map: Matrix): Int8Array {
    const { counts, width } = this;
    const contexts = new Int8Array(counts.length * width);
    const products = new OuterProducts(BLOCK_WORDS, width);
    // A row for each feature and a column for each word. The map is linear, so a word's features are summed first.
    const block = new Matrix(new Float32Array(map.rows * BLOCK_WORDS), BLOCK_WORDS);
    const sum = new Float32Array(map.rows);
    for (let first = 0; first < counts.length; first += BLOCK_WORDS) {
      const words = Math.min(BLOCK_WORDS, counts.length - first);
      for (let word = 0; word < words; word++) {
        sum.fill(0);
        for (const features of this.featuresOf(first + word, USES_PER_WORD)) addScaled(sum, features, 1);
        for (let row = 0; row < sum.length; row++) block.values[row * BLOCK_WORDS + word] = sum[row];
      }
      for (let row = 0; row < map.rows; row++) products.add(block.row(row), map.row(row));
      const means = new Matrix(products.take(), width);
      for (let word = 0; word < words; word++) {
        const mean = normalise(means.row(word));
        for (let at = 0; at < width; at++)
          contexts[(first + word) * width + at] = Math.round(CONTEXT_SCALE * mean[at]);
      }
    }
    return contexts;
  }

  private sampledOf(id: number): number {
    return Math.min(this.counts[id], USES_PER_WORD);
  }

  /** Each is overwritten by the next. */
  private *featuresOf(id: number, most: number): Generator<Float32Array> {
    for (const use of evenlySpread(this.sampledOf(id), most)) {
      const place = 2 * (id * USES_PER_WORD + use);
      yield this.features.of(this.streams[this.places[place]], this.places[place + 1], this.latest);
    }
  }
}

/** Scales a map to give vectors as long as the plain fit's, whose length says how much a context tells. */
function asStrongAs(plain: Matrix, map: Matrix, probes: readonly Float32Array[]): Matrix {
  const [wanted, found] = [plain, map].map((matrix) =>
    probes.reduce((sum, features) => sum + Math.hypot(...matrix.sumOfRows(features)), 0),
  );
  const factor = found > 0 ? wanted / found : 1;
  return new Matrix(
    map.values.map((value) => value * factor),
    map.width,
  );
}

function samplePlaces(streams: readonly Int32Array[], counts: Uint32Array): Uint32Array {
  const places = new Uint32Array(2 * USES_PER_WORD * counts.length);
  const taken = new Uint8Array(counts.length);
  /** Which of a word's uses is the nth to be taken. */
  const useTaken = (id: number, nth: number): number =>
    Math.max(nth, Math.ceil((nth * counts[id]) / USES_PER_WORD));
  const usesToPass = counts.map((count) => (count > 0 ? 0 : NEVER));
  streams.forEach((ids, stream) => {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (id < 0 || usesToPass[id]-- > 0) continue;
      const place = 2 * (id * USES_PER_WORD + taken[id]++);
      places[place] = stream;
      places[place + 1] = at;
      usesToPass[id] = useTaken(id, taken[id]) - useTaken(id, taken[id] - 1) - 1;
    }
  });
  return places;
}
