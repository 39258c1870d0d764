import { LANES } from './constants';
import { LANE_BYTES, maxOfLanes, multiplyAdd, sumOfLanes } from './lanes';

/** The most that a signed byte holds on both sides of zero. */
const CODE_RANGE: f32 = 127;

/**
 * Rounds a vector to 8-bit codes, and stores the scale that makes them a unit vector: 0 for a zero vector, NaN
 * for one that is not finite. Returns the length of the rounding error at that scale.
 */
export function quantiseRow(vector: usize, width: u32, codes: usize, scale: usize): f32 {
  const end = vector + (width << 2);
  let magnitudes = f32x4.splat(f32.MIN_VALUE);
  for (let part = vector; part < end; part += LANE_BYTES) {
    magnitudes = f32x4.pmax(magnitudes, f32x4.abs(v128.load(part)));
  }
  const largest = f32x4.splat(maxOfLanes(magnitudes));

  let squares = f32x4.splat(0);
  let squaredErrors = squares;
  for (let part = vector, target = codes; part < end; part += LANE_BYTES, target += LANES) {
    const exact = f32x4.mul(f32x4.div(v128.load(part), largest), f32x4.splat(CODE_RANGE));
    const rounded = f32x4.nearest(exact);
    const error = f32x4.sub(exact, rounded);
    squares = multiplyAdd(exact, exact, squares);
    squaredErrors = multiplyAdd(error, error, squaredErrors);
    store<i32>(target, toBytes(rounded));
  }
  const length = sqrt(sumOfLanes(squares));
  const toUnit: f32 = length === 0 ? 0 : 1 / length;
  store<f32>(scale, toUnit);
  return toUnit * sqrt(sumOfLanes(squaredErrors));
}

function toBytes(wholeNumbers: v128): i32 {
  const integers = i32x4.trunc_sat_f32x4_s(wholeNumbers);
  const shorts = i16x8.narrow_i32x4_s(integers, integers);
  return i32x4.extract_lane(i8x16.narrow_i16x8_s(shorts, shorts), 0);
}
