// UMAP's descent (section 3.2 of the paper), with the similarity 1 / (1 + d²) between points at distance d.
// That is its curve at a = b = 1, whose gradient needs no powers.

import type { Graph } from './neighbour-graph';

/** A guess, between the 200 and 500 that umap-js takes for large and small sets. */
const EPOCHS = 300;

/** These four are as in umap-js. */
const NEGATIVE_SAMPLES = 5;
const MAX_STEP = 4;
const STARTING_EXTENT = 10;
/** Keeps the push between two points that coincide finite. */
const SOFTENING = 0.001;

/** Guesses at the weight of a push: weak at first, so that groups find each other, then strong, so that they open up. */
const REPULSION = { first: 0.5, last: 4 };

/**
 * A layout that goes on from another runs only this many last epochs, whose steps are too short to move a region.
 * With half as many, 20 refreshes cost the map of Express 6% of its neighbours.
 */
const SETTLING_EPOCHS = 60;

/** Moves the points in place, and yields the share of the work that is done after each epoch. */
export function* arrange(positions: Float32Array, graph: Graph, random: () => number): Generator<number> {
  const extent = positions.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) || 1;
  positions.set(positions.map((value) => (STARTING_EXTENT * value) / extent + SOFTENING * random()));
  yield* runLastEpochs(EPOCHS, positions, graph, random);
}

/** The same for points that stand where an earlier layout left them. */
export function settle(positions: Float32Array, graph: Graph, random: () => number): Generator<number> {
  return runLastEpochs(SETTLING_EPOCHS, positions, graph, random);
}

function* runLastEpochs(
  count: number,
  positions: Float32Array,
  graph: Graph,
  random: () => number,
): Generator<number> {
  for (let done = 0; done < count; done++) {
    runEpoch(positions, graph, EPOCHS - count + done, random);
    yield (done + 1) / count;
  }
}

function runEpoch(
  positions: Float32Array,
  { heads, tails, weights }: Graph,
  epoch: number,
  random: () => number,
): void {
  const points = positions.length / 2;
  const rate = 1 - epoch / EPOCHS;
  const repulsion = REPULSION.last + rate * (REPULSION.first - REPULSION.last);
  for (let edge = 0; edge < weights.length; edge++) {
    // An edge of weight w has its turn in a share w of the epochs.
    if (Math.floor((epoch + 1) * weights[edge]) === Math.floor(epoch * weights[edge])) continue;
    pull(positions, heads[edge], tails[edge], 2 * rate);
    for (let sample = 0; sample < NEGATIVE_SAMPLES; sample++) {
      const stranger = Math.floor(random() * points);
      push(positions, heads[edge], stranger, repulsion, rate);
      push(positions, tails[edge], stranger, repulsion, rate);
    }
  }
}

/** Climbs log(1 / (1 + d²)), at both ends. */
function pull(positions: Float32Array, a: number, b: number, rate: number): void {
  const dx = positions[2 * b] - positions[2 * a];
  const dy = positions[2 * b + 1] - positions[2 * a + 1];
  const factor = (2 * rate) / (1 + dx * dx + dy * dy);
  positions[2 * a] += factor * dx;
  positions[2 * a + 1] += factor * dy;
  positions[2 * b] -= factor * dx;
  positions[2 * b + 1] -= factor * dy;
}

/** Climbs log(1 − 1 / (1 + d²)), at one end. */
function push(positions: Float32Array, point: number, from: number, weight: number, rate: number): void {
  const dx = positions[2 * point] - positions[2 * from];
  const dy = positions[2 * point + 1] - positions[2 * from + 1];
  const squared = dx * dx + dy * dy;
  const factor = (2 * weight) / ((SOFTENING + squared) * (1 + squared));
  positions[2 * point] += rate * clip(factor * dx);
  positions[2 * point + 1] += rate * clip(factor * dy);
}

function clip(step: number): number {
  return Math.abs(step) > MAX_STEP ? Math.sign(step) * MAX_STEP : step;
}
