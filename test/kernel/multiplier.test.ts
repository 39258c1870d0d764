import { Multiplier } from '../../src/kernel/multiplier';
import { dot, Matrix } from '../../src/vectors/vectors';
import { assertClose } from '../support/models';
import { seededRandom } from '../support/random';

describe('the multiplier', () => {
  for (const [rows, width] of [
    [1, 1],
    [7, 102],
    [512, 16],
    [1031, 5],
  ]) {
    it(`agrees with plain dot products on ${rows} rows of ${width}`, () => {
      const random = seededRandom(rows);
      const values = (length: number) => Float32Array.from({ length }, () => random() - 0.5);
      const matrix = new Matrix(values(rows * width), width);
      const vectors = [values(width), values(width)];
      const products = new Multiplier(matrix.values, width).times(vectors);
      for (const [index, vector] of vectors.entries()) {
        for (let row = 0; row < rows; row++)
          assertClose(products[index][row], dot(matrix.row(row), vector), 1e-5);
      }
    });
  }
});
