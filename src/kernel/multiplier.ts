import { LANES } from './assembly/constants';
import { createKernel, type Kernel } from './kernel';
import { FLOAT_BYTES, MemoryPlan } from './memory-plan';

/** A guess: few calls into the kernel, with a block that still fits in the cache. */
const BLOCK_ROWS = 512;

/** Multiplies a matrix of finite values by vectors. It passes through the kernel in blocks, so it is not held twice. */
export class Multiplier {
  private readonly kernel: Kernel;
  private readonly block: Float32Array;
  private readonly vector: Float32Array;
  private readonly products: Float32Array;

  constructor(
    private readonly matrix: Float32Array,
    private readonly width: number,
  ) {
    const plan = new MemoryPlan();
    const regions = plan.reserve({
      block: (BLOCK_ROWS * width + LANES) * FLOAT_BYTES,
      vector: (width + LANES) * FLOAT_BYTES,
      products: BLOCK_ROWS * FLOAT_BYTES,
    });
    const memory = plan.allocate();
    this.kernel = createKernel(memory);
    this.block = new Float32Array(memory.buffer, regions.block, BLOCK_ROWS * width);
    this.vector = new Float32Array(memory.buffer, regions.vector, width);
    this.products = new Float32Array(memory.buffer, regions.products, BLOCK_ROWS);
  }

  /** For each vector, its dot product with every row. Several cost little more than one. */
  times(vectors: readonly Float32Array[]): Float64Array[] {
    const { matrix, width, kernel, block, vector, products } = this;
    const rows = matrix.length / width;
    const results = vectors.map(() => new Float64Array(rows));
    for (let first = 0; first < rows; first += BLOCK_ROWS) {
      const count = Math.min(BLOCK_ROWS, rows - first);
      block.set(matrix.subarray(first * width, (first + count) * width));
      for (const [index, result] of results.entries()) {
        vector.set(vectors[index]);
        kernel.multiplyRows(block.byteOffset, vector.byteOffset, products.byteOffset, count, width);
        result.set(products.subarray(0, count), first);
      }
    }
    return results;
  }
}
