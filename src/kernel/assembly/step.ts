// One step of gradient descent: the hidden vector h against the target rows u. With the score s = u · h and
// error = −∂L/∂s (see `losses.ts`), the chain rule gives −∂L/∂u = error · h and −∂L/∂h = Σ error · u.
// Four rows go through each loop together, so that h is loaded once for all of them.

import { get, set } from './arrays';
import { LANES } from './constants';
import { LANE_BYTES, multiplyAdd, sumEach } from './lanes';
import { errors, hidden, scores, targetRows, vectorBytes } from './regions';
import { targetCount } from './targets';

/** s = u · h */
export function scoreTargets(): void {
  const h = hidden;
  const end = vectorBytes;
  for (let slot: u32 = 0; slot < targetCount; slot += LANES) {
    const row0 = get<usize>(targetRows, slot);
    const row1 = get<usize>(targetRows, slot + 1);
    const row2 = get<usize>(targetRows, slot + 2);
    const row3 = get<usize>(targetRows, slot + 3);
    let sum0 = f32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let at: usize = 0;
    do {
      const part = v128.load(h + at);
      sum0 = multiplyAdd(part, v128.load(row0 + at), sum0);
      sum1 = multiplyAdd(part, v128.load(row1 + at), sum1);
      sum2 = multiplyAdd(part, v128.load(row2 + at), sum2);
      sum3 = multiplyAdd(part, v128.load(row3 + at), sum3);
      at += LANE_BYTES;
    } while (at < end);
    set<v128>(scores, slot, sumEach(sum0, sum1, sum2, sum3));
  }
}

/** u += error · h, and change += Σ error · u. The errors carry the learning rate. */
export function descend(change: usize): void {
  const h = hidden;
  const end = vectorBytes;
  for (let slot: u32 = 0; slot < targetCount; slot += LANES) {
    const row0 = get<usize>(targetRows, slot);
    const row1 = get<usize>(targetRows, slot + 1);
    const row2 = get<usize>(targetRows, slot + 2);
    const row3 = get<usize>(targetRows, slot + 3);
    const error0 = f32x4.splat(get<f32>(errors, slot));
    const error1 = f32x4.splat(get<f32>(errors, slot + 1));
    const error2 = f32x4.splat(get<f32>(errors, slot + 2));
    const error3 = f32x4.splat(get<f32>(errors, slot + 3));
    let at: usize = 0;
    do {
      const part = v128.load(h + at);
      let sum = v128.load(change + at);
      sum = exchange(row0 + at, error0, part, sum);
      sum = exchange(row1 + at, error1, part, sum);
      sum = exchange(row2 + at, error2, part, sum);
      sum = exchange(row3 + at, error3, part, sum);
      v128.store(change + at, sum);
      at += LANE_BYTES;
    } while (at < end);
  }
}

/** Moves four floats of u along h, and adds their share of h's gradient to `sum`. */
function exchange(address: usize, error: v128, h: v128, sum: v128): v128 {
  const u = v128.load(address);
  v128.store(address, multiplyAdd(error, h, u));
  return multiplyAdd(error, u, sum);
}
