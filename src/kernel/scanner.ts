import { LANES, SCAN_BLOCK } from './assembly/constants';
import { createKernel, type Kernel } from './kernel';
import { FLOAT_BYTES, MemoryPlan, roundUp } from './memory-plan';

/** Unit vectors rounded to 8 bits, which the kernel scans several times faster than floats. */
export interface QuantisedRows {
  /** Rows of `codeWidth(width)` bytes. */
  readonly codes: Int8Array;
  readonly scales: Float32Array;
  /** The largest distance between a vector and its rounded form. */
  readonly error: number;
  /** Present if `codes` lie where the kernel can scan them, so that they need no copying. */
  readonly room?: ScanRoom;
}

/** A memory that the kernel can scan. */
export interface ScanRoom {
  readonly memory: WebAssembly.Memory;
  readonly regions: Readonly<Record<'codes' | 'scales' | 'query' | 'scores' | 'vector', number>>;
  readonly codes: Int8Array;
}

/** The largest power of two at which a unit query fits in 16-bit integers. */
const QUERY_RANGE = 2 ** 14;
/** A generous guess at what 32-bit floats add to the error of a cosine. */
const FLOAT_ROUNDING = 1e-5;

export function codeWidth(width: number): number {
  return roundUp(width, SCAN_BLOCK);
}

export function createScanRoom(rows: number, width: number): ScanRoom {
  const [paddedRows, stride] = [roundUp(rows, LANES), codeWidth(width)];
  const plan = new MemoryPlan();
  const regions = plan.reserve({
    codes: paddedRows * stride,
    scales: paddedRows * FLOAT_BYTES,
    query: stride * Int16Array.BYTES_PER_ELEMENT,
    scores: paddedRows * FLOAT_BYTES,
    vector: stride * FLOAT_BYTES,
  });
  const memory = plan.allocate();
  return { memory, regions, codes: new Int8Array(memory.buffer, regions.codes, rows * stride) };
}

/** Rounds each vector, scaled to length 1. A zero vector stays zero. */
export function quantise(
  rows: number,
  width: number,
  vectorOf: (row: number) => Float32Array,
): QuantisedRows {
  const room = createScanRoom(rows, width);
  const { memory, regions, codes } = room;
  const kernel = createKernel(memory);
  const vector = new Float32Array(memory.buffer, regions.vector, width);
  const stride = codeWidth(width);
  let error = 0;
  for (let row = 0; row < rows; row++) {
    vector.set(vectorOf(row));
    const scale = regions.scales + row * FLOAT_BYTES;
    error = Math.max(error, kernel.quantiseRow(regions.vector, width, regions.codes + row * stride, scale));
  }
  return { codes, scales: new Float32Array(memory.buffer, regions.scales, rows).slice(), error, room };
}

/** Estimates the cosine between a query and every row. */
export class Scanner {
  /** No estimate is further than this from the true cosine. */
  readonly tolerance: number;
  private readonly kernel: Kernel;
  private readonly regions: ScanRoom['regions'];
  private readonly query: Int16Array;
  private readonly scores: Float32Array;

  constructor({ codes, scales, error, room: ownRoom }: QuantisedRows, width: number) {
    const room = ownRoom ?? createScanRoom(scales.length, width);
    if (!ownRoom) room.codes.set(codes);
    const { memory } = room;
    this.regions = room.regions;
    const scaled = new Float32Array(memory.buffer, this.regions.scales, scales.length);
    for (let row = 0; row < scales.length; row++) scaled[row] = scales[row] / QUERY_RANGE;
    this.query = new Int16Array(memory.buffer, this.regions.query, codeWidth(width));
    this.scores = new Float32Array(memory.buffer, this.regions.scores, scales.length);
    this.kernel = createKernel(memory);
    // By Cauchy–Schwarz, rounding a vector moves a cosine by at most the length of the rounding error.
    this.tolerance = error + Math.sqrt(width) / QUERY_RANGE + FLOAT_ROUNDING;
  }

  /** The result is overwritten by the next call. */
  estimateCosines(unitQuery: Float32Array): Float32Array {
    for (let at = 0; at < unitQuery.length; at++) this.query[at] = Math.round(unitQuery[at] * QUERY_RANGE);
    const { codes, scales, query, scores } = this.regions;
    this.kernel.scan(codes, scales, query, scores, this.scores.length, this.query.length);
    return this.scores;
  }

  /** The first row from `from` on whose last estimate is at least `bar`, or else the number of rows. */
  nextAtLeast(from: number, bar: number): number {
    return this.kernel.nextAtLeast(this.regions.scores, from, this.scores.length, bar);
  }
}
