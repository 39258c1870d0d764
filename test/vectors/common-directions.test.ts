import assert from 'node:assert/strict';
import { CommonDirections, damp } from '../../src/vectors/common-directions';
import { Matrix } from '../../src/vectors/vectors';
import { assertClose } from '../support/models';

describe('damping common directions', () => {
  it('scales each by how much of the vectors lies along it', () => {
    const [first, second] = [new CommonDirections(2), new CommonDirections(2)];
    first.add(Float32Array.of(1, 1), 3);
    second.add(Float32Array.of(1, -1), 1);
    // The two diagonals have 1.5 and 0.5 times the average.
    const [shared, rare] = [2 / 2.5, 2 / 1.5];
    const { values } = damp(new Matrix(Float32Array.of(1, 1, 1, -1, 2, 0), 2), [first.take(), second.take()]);
    for (const [at, expected] of [shared, shared, rare, -rare, shared + rare, shared - rare].entries())
      assertClose(values[at], expected, 1e-5);
  });

  it('changes nothing where there were no vectors', () => {
    const { values } = damp(new Matrix(Float32Array.of(1, 2), 2), [new CommonDirections(2).take()]);
    assert.deepEqual([...values], [1, 2]);
  });
});
