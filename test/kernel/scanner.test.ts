import assert from 'node:assert/strict';
import fc from 'fast-check';
import { quantise, Scanner } from '../../src/kernel/scanner';
import { cosine, normalise } from '../../src/vectors/vectors';
import { seededRandom } from '../support/random';

const shapes = fc.record({
  rows: fc.integer({ min: 1, max: 23 }),
  width: fc.integer({ min: 1, max: 130 }),
  magnitude: fc.constantFrom(1e-40, 1e-30, 1, 1e38),
  seed: fc.nat(),
});

function check(test: (scanner: Scanner, estimates: Float32Array, cosines: number[]) => void) {
  const property = fc.property(shapes, ({ rows, width, magnitude, seed }) => {
    const random = seededRandom(seed);
    const vectorOf = (size: number) => Float32Array.from({ length: width }, () => size * (random() - 0.5));
    const vectors = Array.from({ length: rows }, (_, row) => vectorOf(row === 2 ? 0 : magnitude));
    const query = normalise(vectorOf(1));
    const scanner = new Scanner(
      quantise(rows, width, (row) => vectors[row]),
      width,
    );
    test(
      scanner,
      scanner.estimateCosines(query),
      vectors.map((vector) => cosine(query, vector)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
}

describe('the 8-bit scan', () => {
  it('estimates every cosine within its tolerance, whatever the shape and the magnitude', () => {
    check(({ tolerance }, estimates, cosines) => {
      assert.ok(tolerance < 0.02);
      for (const [row, exact] of cosines.entries()) assert.ok(Math.abs(estimates[row] - exact) <= tolerance);
    });
  });

  it('finds the next row that reaches a bar', () => {
    check((scanner, estimates) => {
      for (const bar of [...estimates, 2]) {
        for (let from = 0; from <= estimates.length; from++) {
          const found = estimates.findIndex((estimate, row) => row >= from && estimate >= bar);
          assert.equal(scanner.nextAtLeast(from, bar), found < 0 ? estimates.length : found);
        }
      }
    });
  });

  it('gives a row that is not finite the scale NaN', () => {
    const rows = [
      [0, Number.NaN],
      [Number.NEGATIVE_INFINITY, 1],
      [0, 0],
    ];
    const { scales } = quantise(rows.length, 2, (row) => Float32Array.from(rows[row]));
    assert.deepEqual([...scales], [Number.NaN, Number.NaN, 0]);
  });
});
