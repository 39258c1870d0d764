import { OuterProducts } from '../kernel/outer-products';
import { solveSymmetric } from './solve-symmetric';
import { addScaled, Matrix, sumOfVectors } from './vectors';

/** XᵀX, of which only the lower half is filled in, and XᵀY. Those of several sets of examples add up. */
export interface RidgeSums {
  readonly inputs: number;
  readonly gram: Float32Array;
  readonly cross: Float32Array;
}

/** Ridge regression: the matrix A that minimises Σ |x · A − y|² + penalty · |A|², which is (XᵀX + penalty · I)⁻¹ XᵀY. */
export class Ridge {
  private readonly gram: OuterProducts;
  private readonly cross: OuterProducts;
  private readonly sum: Float32Array;

  constructor(
    private readonly inputs: number,
    outputs: number,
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

  take(): RidgeSums {
    return { inputs: this.inputs, gram: this.gram.take(), cross: this.cross.take() };
  }
}

export function solveRidge(sums: readonly RidgeSums[], penalty: number): Matrix {
  const [{ inputs }] = sums;
  const gram = sumOfVectors(sums.map(({ gram }) => gram));
  const cross = sumOfVectors(sums.map(({ cross }) => cross));
  return solveSymmetric(new Matrix(gram, inputs), penalty, new Matrix(cross, cross.length / inputs));
}
