import { OuterProducts } from '../kernel/outer-products';
import { addScaled, dot, Matrix } from './vectors';

/** Ridge regression: the matrix A that minimises Σ |x · A − y|² + penalty · |A|², which is (XᵀX + penalty · I)⁻¹ XᵀY. */
export class Ridge {
  private readonly gram: OuterProducts;
  private readonly cross: OuterProducts;

  constructor(
    private readonly inputs: number,
    private readonly outputs: number,
  ) {
    this.gram = new OuterProducts(inputs, inputs, (row) => row + 1);
    this.cross = new OuterProducts(inputs, outputs);
  }

  /** Examples that share one target. */
  add(examples: Iterable<Float32Array>, target: Float32Array): void {
    const sum = new Float32Array(this.inputs);
    for (const example of examples) {
      this.gram.add(example, example);
      addScaled(sum, example, 1);
    }
    this.cross.add(sum, target);
  }

  solve(penalty: number): Matrix {
    const { inputs } = this;
    const lower = cholesky(new Matrix(this.gram.take(), inputs), penalty);
    const solution = new Matrix(this.cross.take(), this.outputs);
    const rows = Array.from({ length: inputs }, (_, row) => solution.row(row));
    // L · Lᵀ · A = XᵀY, by substitution forwards and then backwards.
    for (let row = 0; row < inputs; row++) {
      for (let other = 0; other < row; other++) addScaled(rows[row], rows[other], -lower[row][other]);
      rows[row].set(rows[row].map((value) => value / lower[row][row]));
    }
    for (let row = inputs - 1; row >= 0; row--) {
      for (let other = row + 1; other < inputs; other++)
        addScaled(rows[row], rows[other], -lower[other][row]);
      rows[row].set(rows[row].map((value) => value / lower[row][row]));
    }
    return solution;
  }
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
