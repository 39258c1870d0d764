import { OuterProducts } from '../kernel/outer-products';
import { solveSymmetric } from './solve-symmetric';
import { addScaled, dot, Matrix } from './vectors';

/** The directions that many of some vectors share, and that therefore say little about any one of them. */
export class CommonDirections {
  private readonly moments: OuterProducts;
  private readonly weighted: Float32Array;
  private squaredLengths = 0;

  constructor(private readonly width: number) {
    this.moments = new OuterProducts(width, width, (row) => row + 1);
    this.weighted = new Float32Array(width);
  }

  add(vector: Float32Array, weight: number): void {
    addScaled(this.weighted.fill(0), vector, weight);
    this.moments.add(vector, this.weighted);
    this.squaredLengths += weight * dot(vector, vector);
  }

  /**
   * Scales each row by 2 / (1 + k) along a direction that has k times the mean square of the average direction.
   * On rare twins, 0.3 or 3 in place of that 1 scored within 0.01.
   */
  damp(matrix: Matrix): Matrix {
    const average = this.squaredLengths / this.width;
    if (average === 0) return matrix;
    const halved = this.moments.take().map((moment) => moment / (2 * average));
    return solveSymmetric(new Matrix(halved, this.width), 1 / 2, matrix.transposed()).transposed();
  }
}
