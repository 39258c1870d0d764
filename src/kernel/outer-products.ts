import { LANES } from './assembly/constants';
import { createKernel, type Kernel } from './kernel';
import { FLOAT_BYTES, MemoryPlan, roundUp } from './memory-plan';

/** So few that a block of both factors stays in the processor's cache. */
const BLOCK_TERMS = 64;
const COLUMN_BLOCK = 2 * LANES;

/** The sum of many outer products a · bᵀ, which is the matrix product AᵀB of those rows. */
export class OuterProducts {
  private readonly kernel: Kernel;
  private readonly regions: Record<'sums' | 'left' | 'right', Float32Array>;
  private readonly leftStride: number;
  private readonly rightStride: number;
  private pending = 0;

  constructor(
    private readonly rows: number,
    private readonly columns: number,
    /** The columns that a row needs. Of a symmetric matrix, half will do. */
    private readonly columnsOf: (row: number) => number = () => columns,
  ) {
    this.leftStride = roundUp(rows, LANES);
    this.rightStride = roundUp(columns, COLUMN_BLOCK);
    const lengths = {
      sums: this.leftStride * this.rightStride,
      left: BLOCK_TERMS * this.leftStride,
      right: BLOCK_TERMS * this.rightStride,
    };
    const plan = new MemoryPlan();
    const addresses = Object.values(lengths).map((length) => plan.reserve({ at: length * FLOAT_BYTES }).at);
    const memory = plan.allocate();
    const [sums, left, right] = Object.values(lengths).map(
      (length, region) => new Float32Array(memory.buffer, addresses[region], length),
    );
    this.regions = { sums, left, right };
    this.kernel = createKernel(memory);
  }

  add(left: Float32Array, right: Float32Array): void {
    this.regions.left.set(left, this.pending * this.leftStride);
    this.regions.right.set(right, this.pending * this.rightStride);
    if (++this.pending === BLOCK_TERMS) this.flush();
  }

  /** The sums, row by row. They start again from zero. */
  take(): Float32Array {
    this.flush();
    const { rows, columns, rightStride } = this;
    const { sums } = this.regions;
    const packed = new Float32Array(rows * columns);
    for (let row = 0; row < rows; row++)
      packed.set(sums.subarray(row * rightStride, row * rightStride + columns), row * columns);
    sums.fill(0);
    return packed;
  }

  private flush(): void {
    const { sums, left, right } = this.regions;
    const [leftBytes, rightBytes] = [this.leftStride * FLOAT_BYTES, this.rightStride * FLOAT_BYTES];
    for (let row = 0; row < this.rows; row += LANES) {
      this.kernel.addFourRows(
        sums.byteOffset + row * rightBytes,
        left.byteOffset + row * FLOAT_BYTES,
        leftBytes,
        right.byteOffset,
        rightBytes,
        this.pending,
        roundUp(Math.min(this.columns, this.columnsOf(row + LANES - 1)), COLUMN_BLOCK),
      );
    }
    this.pending = 0;
  }
}
