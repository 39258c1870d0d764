// CBOW's context: a list of input rows, each with the signs of its place in the window (all 1 for a bag of words).
// Both loops go a cache line at a time, which keeps that part of the hidden vector in registers.

import { get, set } from './arrays';
import { CACHE_LINE_BYTES, LANES } from './constants';
import { multiplyAdd } from './lanes';
import {
  contextRows,
  contextSigns,
  hidden,
  hiddenChange,
  inputRow,
  positionSigns,
  rowStride,
  window,
} from './regions';

let contextSize: u32 = 0;

export function clearContext(): void {
  contextSize = 0;
}

export function addContext(word: u32, offset: i32): void {
  set<usize>(contextRows, contextSize, inputRow(word));
  set<usize>(contextSigns, contextSize++, positionSigns + usize(offset + window) * signsAt(rowStride));
}

/** h = share · Σ signs ⊙ v, and h's change starts at zero. */
export function sumContext(share: f32): void {
  const shares = f32x4.splat(share);
  const zero = f32x4.splat(0);
  const rows = contextRows;
  const signRows = contextSigns;
  const size = contextSize;
  for (let line: usize = 0, end = rowStride; line < end; line += CACHE_LINE_BYTES) {
    let sum0 = zero;
    let sum1 = zero;
    let sum2 = zero;
    let sum3 = zero;
    for (let slot: u32 = 0; slot < size; slot++) {
      const v = get<usize>(rows, slot) + line;
      const signs = v128.load(get<usize>(signRows, slot) + signsAt(line));
      sum0 = multiplyAdd(signs, v128.load(v, 0), sum0);
      sum1 = multiplyAdd(signs, v128.load(v, 16), sum1);
      sum2 = multiplyAdd(signs, v128.load(v, 32), sum2);
      sum3 = multiplyAdd(signs, v128.load(v, 48), sum3);
    }
    storeLine(
      hidden + line,
      f32x4.mul(shares, sum0),
      f32x4.mul(shares, sum1),
      f32x4.mul(shares, sum2),
      f32x4.mul(shares, sum3),
    );
    storeLine(hiddenChange + line, zero, zero, zero, zero);
  }
}

/** v += step · signs ⊙ (h's change), for each v of the context. */
export function moveContext(step: f32): void {
  const steps = f32x4.splat(step);
  const rows = contextRows;
  const signRows = contextSigns;
  const size = contextSize;
  for (let line: usize = 0, end = rowStride; line < end; line += CACHE_LINE_BYTES) {
    const change = hiddenChange + line;
    const change0 = f32x4.mul(steps, v128.load(change, 0));
    const change1 = f32x4.mul(steps, v128.load(change, 16));
    const change2 = f32x4.mul(steps, v128.load(change, 32));
    const change3 = f32x4.mul(steps, v128.load(change, 48));
    for (let slot: u32 = 0; slot < size; slot++) {
      const v = get<usize>(rows, slot) + line;
      const signs = v128.load(get<usize>(signRows, slot) + signsAt(line));
      storeLine(
        v,
        multiplyAdd(signs, change0, v128.load(v, 0)),
        multiplyAdd(signs, change1, v128.load(v, 16)),
        multiplyAdd(signs, change2, v128.load(v, 32)),
        multiplyAdd(signs, change3, v128.load(v, 48)),
      );
    }
  }
}

/** One register of signs serves all four registers of a line. */
function signsAt(line: usize): usize {
  return line / LANES;
}

function storeLine(address: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(address, a, 0);
  v128.store(address, b, 16);
  v128.store(address, c, 32);
  v128.store(address, d, 48);
}
