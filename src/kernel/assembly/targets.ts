// The output rows that one step scores. Each has two weights: how often it is the right answer (positive),
// and how often it is asked about at all (total). Every objective is a way to fill this list.

import { get, increase, set } from './arrays';
import { LANES, RECENT_SLOTS } from './constants';
import { outputRow, paddingRow, positiveWeights, recentSlots, targetRows, totalWeights } from './regions';

export let targetCount: u32 = 0;

export function clearTargets(): void {
  targetCount = 0;
}

export function addTarget(row: usize, positive: f32, total: f32): void {
  const slot = targetCount++;
  set<usize>(targetRows, slot, row);
  set<f32>(positiveWeights, slot, positive);
  set<f32>(totalWeights, slot, total);
}

/** Adds to the node's weights if it is listed already. A repeat that goes unnoticed costs time, no more. */
export function mergeTarget(node: u32, positive: f32): void {
  const row = outputRow(node);
  const slot = get<u32>(recentSlots, node % RECENT_SLOTS);
  if (slot < targetCount && get<usize>(targetRows, slot) === row) {
    increase(positiveWeights, slot, positive);
    increase(totalWeights, slot, 1);
  } else {
    set<u32>(recentSlots, node % RECENT_SLOTS, targetCount);
    addTarget(row, positive, 1);
  }
}

/** The step takes four rows at a time; a row of weight 0 changes nothing. */
export function padTargets(): void {
  while (targetCount % LANES !== 0) addTarget(paddingRow, 0, 0);
}
