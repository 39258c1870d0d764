// The first rows of each matrix, the commonest words and the top of the tree, change at almost every step. Cores
// that shared them would spend their time passing them back and forth. So each thread trains its own copies, and
// after each round adds a share of their change to the shared rows.

import { addScaled, factorOf } from './fixed-point';
import { LANE_BYTES } from './lanes';
import {
  hotInputMatrix,
  hotInputRows,
  hotInputStart,
  hotOutputMatrix,
  hotOutputRows,
  hotOutputStart,
  inputMatrix,
  outputMatrix,
  rowStride,
} from './regions';

/** With copies that are still zero, this just fills them. */
export function mergeHotRows(share: f32): void {
  merge(inputMatrix, hotInputMatrix, hotInputStart, hotInputRows, share);
  merge(outputMatrix, hotOutputMatrix, hotOutputStart, hotOutputRows, share);
}

/** shared += share · (own − start), and the next round starts from there. */
function merge(shared: usize, own: usize, start: usize, rows: u32, share: f32): void {
  const shares = factorOf(share);
  for (let at: usize = 0, end = usize(rows) * rowStride; at < end; at += LANE_BYTES) {
    const change = i16x8.sub_sat_s(v128.load(own + at), v128.load(start + at));
    const merged = addScaled(shares, change, v128.load(shared + at));
    v128.store(shared + at, merged);
    v128.store(own + at, merged);
    v128.store(start + at, merged);
  }
}
