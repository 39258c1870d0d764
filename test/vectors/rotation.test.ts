import assert from 'node:assert/strict';
import { Rotation } from '../../src/vectors/rotation';
import { addScaled, dot, Matrix, normalise } from '../../src/vectors/vectors';
import { assertClose } from '../support/models';
import { seededRandom } from '../support/random';

describe('the rotation between two sets of rows', () => {
  const rows = 200;

  for (const width of [1, 7, 50]) {
    it(`finds the mirror that made one from the other, at ${width} dimensions`, () => {
      const random = seededRandom(width);
      // Some directions are far weaker than others, as in trained vectors.
      const from = new Matrix(
        Float32Array.from({ length: rows * width }, (_, at) => (random() - 0.5) / (1 + (at % width) / 4)),
        width,
      );
      const normal = normalise(Float32Array.from({ length: width }, random));
      const to = new Matrix(from.values.slice(), width);
      for (let row = 0; row < rows; row++) addScaled(to.row(row), normal, -2 * dot(to.row(row), normal));

      const rotation = Rotation.between(from, to, rows / 2);
      for (const [at, value] of rotation.of(from.row(rows - 1)).entries())
        assertClose(value, to.row(rows - 1)[at], 1e-3);
    });
  }

  it('stays finite for rows of zeros', () => {
    const zeros = new Matrix(new Float32Array(12), 3);
    assert.deepEqual([...Rotation.between(zeros, zeros, 4).of(Float32Array.of(1, 2, 3))], [0, 0, 0]);
  });
});
