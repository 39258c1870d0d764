import { OuterProducts } from '../kernel/outer-products';
import { solveSymmetric } from './solve-symmetric';
import { addScaled, Matrix } from './vectors';

/** Ridge regression: the matrix A that minimises Σ |x · A − y|² + penalty · |A|², which is (XᵀX + penalty · I)⁻¹ XᵀY. */
export class Ridge {
  private readonly gram: OuterProducts;
  private readonly cross: OuterProducts;
  private readonly sum: Float32Array;

  constructor(
    private readonly inputs: number,
    private readonly outputs: number,
  ) {
    this.gram = new OuterProducts(inputs, inputs, (row) => row + 1);
    this.cross = new OuterProducts(inputs, outputs);
    this.sum = new Float32Array(inputs);
  }

  /** Examples that share one target. */
  add(examples: Iterable<Float32Array>, target: Float32Array): void {
    const sum = this.sum.fill(0);
    for (const example of examples) {
      this.gram.add(example, example);
      addScaled(sum, example, 1);
    }
    this.cross.add(sum, target);
  }

  solve(penalty: number): Matrix {
    const gram = new Matrix(this.gram.take(), this.inputs);
    return solveSymmetric(gram, penalty, new Matrix(this.cross.take(), this.outputs));
  }
}
