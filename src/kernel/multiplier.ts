import { LANES } from './assembly/constants';
import { createKernel, type Kernel } from './kernel';
import { FLOAT_BYTES, MemoryPlan, roundUp } from './memory-plan';

/** A guess: few calls into the kernel, with a block that still fits in the cache. */
const BLOCK_ROWS = 512;

/** Rows of finite values, held in the kernel's memory to be multiplied by one vector after another. */
export class RowBlock {
  readonly values: Float32Array;
  private readonly kernel: Kernel;
  private readonly vector: Float32Array;
  private readonly products: Float32Array;

  constructor(
    private readonly rows: number,
    width: number,
  ) {
    const plan = new MemoryPlan();
    const regions = plan.reserve({
      values: (roundUp(rows, LANES) * width + LANES) * FLOAT_BYTES,
      vector: (width + LANES) * FLOAT_BYTES,
      products: roundUp(rows, LANES) * FLOAT_BYTES,
    });
    const memory = plan.allocate();
    this.kernel = createKernel(memory);
    this.values = new Float32Array(memory.buffer, regions.values, rows * width);
    this.vector = new Float32Array(memory.buffer, regions.vector, width);
    this.products = new Float32Array(memory.buffer, regions.products, rows);
  }

  /** The vector's dot product with each of the first `rows`. The next call overwrites them. */
  times(given: Float32Array, rows: number = this.rows): Float32Array {
    const { values, vector, products } = this;
    vector.set(given);
    this.kernel.multiplyRows(values.byteOffset, vector.byteOffset, products.byteOffset, rows, vector.length);
    return products;
  }
}

/** Multiplies a large matrix by vectors. It passes through the kernel in blocks, so it is not held twice. */
export class Multiplier {
  private readonly block: RowBlock;

  constructor(
    private readonly matrix: Float32Array,
    private readonly width: number,
  ) {
    this.block = new RowBlock(BLOCK_ROWS, width);
  }

  /** For each vector, its dot product with every row. Several cost little more than one. */
  times(vectors: readonly Float32Array[]): Float64Array[] {
    const { matrix, width, block } = this;
    const rows = matrix.length / width;
    const results = vectors.map(() => new Float64Array(rows));
    for (let first = 0; first < rows; first += BLOCK_ROWS) {
      const count = Math.min(BLOCK_ROWS, rows - first);
      block.values.set(matrix.subarray(first * width, (first + count) * width));
      for (const [index, result] of results.entries())
        result.set(block.times(vectors[index], count).subarray(0, count), first);
    }
    return results;
  }
}
