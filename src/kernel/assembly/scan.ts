import { get, set } from './arrays';
import { SCAN_BLOCK } from './constants';
import { sumOfLanes } from './lanes';

/** scores[row] = scales[row] · (codes[row] · query), for 8-bit rows of `width` and a 16-bit query. */
export function scan(codes: usize, scales: usize, query: usize, scores: usize, rows: u32, width: u32): void {
  let address = codes;
  for (let row: u32 = 0; row < rows; row++) {
    let low = i32x4.splat(0);
    let high = low;
    for (let part = query, end = query + 2 * width; part < end; part += 2 * SCAN_BLOCK) {
      low = i32x4.add(low, i32x4.dot_i16x8_s(v128.load8x8_s(address), v128.load(part)));
      high = i32x4.add(high, i32x4.dot_i16x8_s(v128.load8x8_s(address, 8), v128.load(part, 16)));
      address += SCAN_BLOCK;
    }
    set<f32>(scores, row, get<f32>(scales, row) * sumOfLanes(f32x4.convert_i32x4_s(i32x4.add(low, high))));
  }
}
