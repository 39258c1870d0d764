// CBOW's context: a list of input rows, each with the signs of its place in the window (all 1 for a bag of words).
// Both loops go a cache line at a time, which keeps that part of the hidden vector in registers.

import { get, set } from './arrays';
import { CACHE_LINE_BYTES, FACTOR_UNITS } from './constants';
import { addScaled } from './fixed-point';
import { fineToMove, moveDither } from './rate';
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
import { takeMove } from './step';

let contextSize: u32 = 0;

export function clearContext(): void {
  contextSize = 0;
}

export function addContext(word: u32, offset: i32): void {
  set<usize>(contextRows, contextSize, inputRow(word));
  set<usize>(contextSigns, contextSize++, positionSigns + usize(offset + window) * rowStride);
}

/** h = the mean of signs ⊙ v */
export function averageContext(): void {
  const share = i16x8.splat(i16(u32(FACTOR_UNITS - 1) / contextSize));
  const zero = i16x8.splat(0);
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
      const signs = get<usize>(signRows, slot) + line;
      sum0 = addScaled(share, signed(signs, v128.load(v, 0)), sum0);
      sum1 = addScaled(share, signed(signs + 16, v128.load(v, 16)), sum1);
      sum2 = addScaled(share, signed(signs + 32, v128.load(v, 32)), sum2);
      sum3 = addScaled(share, signed(signs + 48, v128.load(v, 48)), sum3);
    }
    storeLine(hidden + line, sum0, sum1, sum2, sum3);
  }
}

/**
 * v += signs ⊙ (h's change), for each v of the context. The gradient would give each of the n vectors 1/n of that,
 * and leave them learning n times slower than the output rows. The C tool and gensim give each the whole too.
 */
export function moveContext(): void {
  const toMove = fineToMove;
  const dither = moveDither;
  const rows = contextRows;
  const signRows = contextSigns;
  const size = contextSize;
  for (let line: usize = 0, end = rowStride; line < end; line += CACHE_LINE_BYTES) {
    const change = hiddenChange + line;
    const change0 = takeMove(change, toMove, dither);
    const change1 = takeMove(change + 16, toMove, dither);
    const change2 = takeMove(change + 32, toMove, dither);
    const change3 = takeMove(change + 48, toMove, dither);
    for (let slot: u32 = 0; slot < size; slot++) {
      const v = get<usize>(rows, slot) + line;
      const signs = get<usize>(signRows, slot) + line;
      storeLine(
        v,
        i16x8.add_sat_s(v128.load(v, 0), signed(signs, change0)),
        i16x8.add_sat_s(v128.load(v, 16), signed(signs + 16, change1)),
        i16x8.add_sat_s(v128.load(v, 32), signed(signs + 32, change2)),
        i16x8.add_sat_s(v128.load(v, 48), signed(signs + 48, change3)),
      );
    }
  }
}

function signed(signs: usize, weights: v128): v128 {
  return i16x8.mul(v128.load(signs), weights);
}

function storeLine(address: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(address, a, 0);
  v128.store(address, b, 16);
  v128.store(address, c, 32);
  v128.store(address, d, 48);
}
