// The hierarchical softmax (Morin and Bengio, 2005): P(word) is the product, over the nodes on its path, of σ(s)
// for branch 1 and σ(−s) for branch 0. The paths of one window mostly share their top nodes, so the turns
// taken there are counted first, and each of those nodes becomes one target.

import { get, increase, set } from './arrays';
import { TOP_NODES } from './constants';
import { prefetch } from './prefetch';
import { outputRow, topTurnCounts, turnToNode, turnToWord } from './regions';
import { addTarget } from './targets';

const ROOT: u32 = 0;
/** A guess: this many nodes are on so many paths that they stay in the cache. */
const CACHED_NODES: u32 = 768;

/** A bit for each top node that a path has passed. */
let passedTopNodes: u64 = 0;

export function addPath(word: u32): void {
  let turn = get<u32>(turnToWord, word);
  for (; nodeOf(turn) >= u32(TOP_NODES); turn = turnBefore(turn))
    addTarget(outputRow(nodeOf(turn)), f32(turn & 1), 1);
  let passed = passedTopNodes;
  for (; ; turn = turnBefore(turn)) {
    increase(topTurnCounts, turn, 1);
    passed |= u64(1) << nodeOf(turn);
    if (nodeOf(turn) === ROOT) break;
  }
  passedTopNodes = passed;
}

/** Call this after a window's last path. */
export function addTopNodes(): void {
  for (let passed = passedTopNodes; passed !== 0; passed &= passed - 1) {
    const node = u32(ctz(passed));
    const ones = takeCount(2 * node + 1);
    addTarget(outputRow(node), ones, ones + takeCount(2 * node));
  }
  passedTopNodes = 0;
}

export function prefetchPath(word: u32): void {
  for (let turn = get<u32>(turnToWord, word); nodeOf(turn) >= CACHED_NODES; turn = turnBefore(turn))
    prefetch(outputRow(nodeOf(turn)));
}

function nodeOf(turn: u32): u32 {
  return turn >> 1;
}

function turnBefore(turn: u32): u32 {
  return get<u32>(turnToNode, nodeOf(turn));
}

function takeCount(turn: u32): f32 {
  const count = get<f32>(topTurnCounts, turn);
  set<f32>(topTurnCounts, turn, 0);
  return count;
}
