import { get } from './arrays';
import { LANES, SCAN_BLOCK } from './constants';
import { LANE_BYTES, sumEach } from './lanes';

/**
 * scores[row] = scales[row] · (codes[row] · query), for 8-bit rows of `width` and a 16-bit query. Four rows
 * share each load of the query, so the regions must have room for `rows` rounded up to four.
 */
export function scan(codes: usize, scales: usize, query: usize, scores: usize, rows: u32, width: u32): void {
  for (let row: u32 = 0; row < rows; row += LANES) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let block = codes + row * width;
    for (let part = query, end = query + 2 * width; part < end; part += 2 * SCAN_BLOCK) {
      const low = v128.load(part);
      const high = v128.load(part, LANE_BYTES);
      a = i32x4.add(a, blockProducts(block, low, high));
      b = i32x4.add(b, blockProducts(block + width, low, high));
      c = i32x4.add(c, blockProducts(block + 2 * width, low, high));
      d = i32x4.add(d, blockProducts(block + 3 * width, low, high));
      block += SCAN_BLOCK;
    }
    const sums = sumEach(toFloats(a), toFloats(b), toFloats(c), toFloats(d));
    v128.store(scores + (row << 2), f32x4.mul(sums, v128.load(scales + (row << 2))));
  }
}

/** The first row from `from` on whose score is at least `bar`, or else `rows`. */
export function nextAtLeast(scores: usize, from: u32, rows: u32, bar: f32): u32 {
  const bars = f32x4.splat(bar);
  let row = from;
  while (row + LANES <= rows && !v128.any_true(f32x4.ge(v128.load(scores + (row << 2)), bars))) row += LANES;
  while (row < rows && get<f32>(scores, row) < bar) row++;
  return row;
}

function blockProducts(block: usize, low: v128, high: v128): v128 {
  return i32x4.add(
    i32x4.dot_i16x8_s(v128.load8x8_s(block), low),
    i32x4.dot_i16x8_s(v128.load8x8_s(block, SCAN_BLOCK / 2), high),
  );
}

function toFloats(x: v128): v128 {
  return f32x4.convert_i32x4_s(x);
}
