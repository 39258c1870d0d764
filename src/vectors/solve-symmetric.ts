import { addScaled, dot, type Matrix } from './vectors';

/** Overwrites B with (S + penalty · I)⁻¹ B. Only the lower half of S is read. */
export function solveSymmetric(symmetric: Matrix, penalty: number, sides: Matrix): Matrix {
  const lower = cholesky(symmetric, penalty);
  const rows = Array.from({ length: lower.length }, (_, row) => sides.row(row));
  // L · Lᵀ · A = B, by substitution forwards and then backwards.
  for (let row = 0; row < lower.length; row++) {
    for (let other = 0; other < row; other++) addScaled(rows[row], rows[other], -lower[row][other]);
    rows[row].set(rows[row].map((value) => value / lower[row][row]));
  }
  for (let row = lower.length - 1; row >= 0; row--) {
    for (let other = row + 1; other < lower.length; other++)
      addScaled(rows[row], rows[other], -lower[other][row]);
    rows[row].set(rows[row].map((value) => value / lower[row][row]));
  }
  return sides;
}

/** The rows of L, up to the diagonal, where L · Lᵀ is the symmetric matrix with `penalty` added to its diagonal. */
function cholesky(symmetric: Matrix, penalty: number): Float32Array[] {
  const lower: Float32Array[] = [];
  for (let row = 0; row < symmetric.width; row++) {
    const given = symmetric.row(row);
    // What is not worked out yet is zero, so whole rows can be multiplied.
    const own = new Float32Array(row + 1);
    for (let column = 0; column < row; column++)
      own[column] = (given[column] - dot(lower[column], own)) / lower[column][column];
    own[row] = Math.sqrt(Math.max(given[row] - dot(own, own), 0) + penalty);
    lower.push(own);
  }
  return lower;
}
