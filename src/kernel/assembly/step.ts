// One step of gradient descent: the hidden vector h against the target rows u. With the score s = u · h and
// error = −∂L/∂s (see `losses.ts`), the chain rule gives −∂L/∂u = error · h and −∂L/∂h = Σ error · u.
// Four rows go through each loop together, so that h is loaded once for all of them.

import { get, set } from './arrays';
import { LANES, WEIGHT_UNITS } from './constants';
import { addProducts, addScaled, scaled } from './fixed-point';
import { LANE_BYTES, sumEachInteger } from './lanes';
import { errorFactor, fineToMove, moveDither } from './rate';
import { hiddenChange, scores, targetRows, vectorBytes } from './regions';
import { targetCount } from './targets';

/** s = u · h */
export function scoreTargets(h: usize): void {
  const end = vectorBytes;
  const unit = f32x4.splat(f32(1) / f32(WEIGHT_UNITS * WEIGHT_UNITS));
  for (let slot: u32 = 0; slot < targetCount; slot += LANES) {
    const row0 = get<usize>(targetRows, slot);
    const row1 = get<usize>(targetRows, slot + 1);
    const row2 = get<usize>(targetRows, slot + 2);
    const row3 = get<usize>(targetRows, slot + 3);
    let sum0 = i32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let at: usize = 0;
    do {
      const part = v128.load(h + at);
      sum0 = addProducts(part, v128.load(row0 + at), sum0);
      sum1 = addProducts(part, v128.load(row1 + at), sum1);
      sum2 = addProducts(part, v128.load(row2 + at), sum2);
      sum3 = addProducts(part, v128.load(row3 + at), sum3);
      at += LANE_BYTES;
    } while (at < end);
    set<v128>(scores, slot, f32x4.mul(unit, f32x4.convert_i32x4_s(sumEachInteger(sum0, sum1, sum2, sum3))));
  }
}

/** u += rate · error · h, and h's change += rate · Σ error · u, in the fine units of `rate.ts`. */
export function descend(h: usize): void {
  const change = hiddenChange;
  const end = vectorBytes;
  const toMove = fineToMove;
  const dither = moveDither;
  for (let slot: u32 = 0; slot < targetCount; slot += LANES) {
    const row0 = get<usize>(targetRows, slot);
    const row1 = get<usize>(targetRows, slot + 1);
    const row2 = get<usize>(targetRows, slot + 2);
    const row3 = get<usize>(targetRows, slot + 3);
    const error0 = errorFactor(slot);
    const error1 = errorFactor(slot + 1);
    const error2 = errorFactor(slot + 2);
    const error3 = errorFactor(slot + 3);
    let at: usize = 0;
    do {
      const part = v128.load(h + at);
      let sum = v128.load(change + at);
      sum = exchange(row0 + at, error0, part, sum, toMove, dither);
      sum = exchange(row1 + at, error1, part, sum, toMove, dither);
      sum = exchange(row2 + at, error2, part, sum, toMove, dither);
      sum = exchange(row3 + at, error3, part, sum, toMove, dither);
      v128.store(change + at, sum);
      at += LANE_BYTES;
    } while (at < end);
  }
}

/** Moves eight weights of u along h, and adds their share of h's change to `sum`. */
function exchange(address: usize, error: v128, h: v128, sum: v128, toMove: v128, dither: v128): v128 {
  const u = v128.load(address);
  v128.store(address, addScaled(toMove, addScaled(error, h, dither), u));
  return addScaled(error, u, sum);
}

/** Hands over eight weights of h's change, in whole units, and leaves zeros for the next step. */
export function takeMove(address: usize, toMove: v128, dither: v128): v128 {
  const fine = v128.load(address);
  v128.store(address, i16x8.splat(0));
  return scaled(toMove, i16x8.add_sat_s(fine, dither));
}

/** v += h's change */
export function moveVector(v: usize): void {
  const change = hiddenChange;
  const toMove = fineToMove;
  const dither = moveDither;
  for (let at: usize = 0, end = vectorBytes; at < end; at += LANE_BYTES)
    v128.store(v + at, i16x8.add_sat_s(v128.load(v + at), takeMove(change + at, toMove, dither)));
}
