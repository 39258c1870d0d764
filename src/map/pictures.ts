import { randomLcg } from 'd3-random';
import { Scanner } from '../kernel/scanner';
import { carryOver, type Placement } from './carry-over';
import { type Clustering, findClusters } from './clusters';
import { neighbourGraph } from './neighbour-graph';
import { principalComponents } from './pca';
import { type Sample, unitVectorsOf } from './sample';
import { arrange, settle } from './umap';

export type MapMethod = 'umap' | 'pca';

export interface LayoutJob {
  readonly sample: Sample;
  readonly method: MapMethod;
  /** The finished map of the model that this one went on from. Its regions stay where they are. */
  readonly earlier?: Picture;
}

/** A whole map, as it stands at one moment of its layout. */
export type Picture = Placement & Clustering & Pick<Sample, 'total'>;

/** The share of a layout that is done, and how it looks if that has changed. The last update has both. */
export interface LayoutUpdate {
  readonly fraction: number;
  readonly picture?: Picture;
}

const SEED = 1;
/** A guess: often enough to show movement, and seldom enough that pictures cost little. */
const UPDATE_INTERVAL_MS = 400;
/** The share of the points, on each side, that may lie outside the frame. A guess. */
const STRAYS = 0.002;
/** How far the narrower axis may be stretched to fill the frame. A guess. */
const MAX_STRETCH = 2.5;

/** PCA comes first, at once. UMAP then starts from it, or else from the earlier map. */
export function* layOut({ sample, method, earlier }: LayoutJob): Generator<LayoutUpdate> {
  const { words, total } = sample;
  const random = randomLcg(SEED);
  const vectors = unitVectorsOf(sample);
  const scanner = new Scanner(sample.rows, sample.width);
  const carried = earlier && carryOver(earlier, words, vectors, scanner);
  const points = (method === 'umap' && carried) || principalComponents(vectors, random, carried);
  const pictureNow = (before?: Picture): Picture => {
    const { positions, scales } = framed(points);
    return { words, total, positions, scales, ...findClusters(positions, words, vectors, before?.clusters) };
  };

  // Every picture's clusters start from the first's, so the last does not depend on the machine's pace.
  const first = pictureNow(carried && earlier);
  const isFinal = method === 'pca' || words.length < 3;
  yield { fraction: isFinal ? 1 : 0, picture: first };
  if (isFinal) return;

  const graph = yield* paced(neighbourGraph(vectors, scanner), (done) => ({ fraction: done / 2 }));
  yield* paced((carried ? settle : arrange)(points, graph, random), (done) => ({
    fraction: (1 + done) / 2,
    picture: pictureNow(first),
  }));
  yield { fraction: 1, picture: pictureNow(first) };
}

/** Runs `work` to its end, with an update now and then on the way. */
function* paced<Result>(
  work: Generator<number, Result>,
  updateAt: (done: number) => LayoutUpdate,
): Generator<LayoutUpdate, Result> {
  let due = performance.now() + UPDATE_INTERVAL_MS;
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    if (next.value === 1 || performance.now() < due) continue;
    yield updateAt(next.value);
    due = performance.now() + UPDATE_INTERVAL_MS;
  }
}

/** Centres the points, and stretches the narrower axis towards the wider. Five decimals keep the JSON short. */
function framed(points: Float32Array): Pick<Picture, 'positions' | 'scales'> {
  const ranges = [0, 1].map((axis) => {
    const sorted = points.filter((_, at) => at % 2 === axis).sort();
    const strays = Math.floor(sorted.length * STRAYS);
    const [low, high] = [sorted[strays], sorted[sorted.length - 1 - strays]];
    return { middle: (low + high) / 2, radius: (high - low) / 2 };
  });
  const least = Math.max(ranges[0].radius, ranges[1].radius) / MAX_STRETCH || 1;
  const scales = ranges.map(({ radius }) => Math.max(radius, least));
  const positions = Array.from(
    points,
    (value, at) => Math.round((1e5 * (value - ranges[at % 2].middle)) / scales[at % 2]) / 1e5,
  );
  return { positions, scales };
}
