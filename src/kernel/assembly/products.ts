import { LANES } from './constants';
import { LANE_BYTES, multiplyAdd, sumEach } from './lanes';

/**
 * products[row] = matrix[row] · vector, four rows at a time. Rows are not padded, so the vector must be padded
 * with zeros to a multiple of four: they cancel what is read of the next row.
 */
export function multiplyRows(matrix: usize, vector: usize, products: usize, rows: u32, width: u32): void {
  const rowBytes = width << 2;
  for (let row: u32 = 0; row < rows; row += LANES) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let values = matrix + row * rowBytes;
    for (let part = vector, end = vector + rowBytes; part < end; part += LANE_BYTES) {
      const factors = v128.load(part);
      a = multiplyAdd(v128.load(values), factors, a);
      b = multiplyAdd(v128.load(values + rowBytes), factors, b);
      c = multiplyAdd(v128.load(values + 2 * rowBytes), factors, c);
      d = multiplyAdd(v128.load(values + 3 * rowBytes), factors, d);
      values += LANE_BYTES;
    }
    v128.store(products + (row << 2), sumEach(a, b, c, d));
  }
}
