import assert from 'node:assert/strict';
import { Ridge, solveRidge } from '../../src/vectors/ridge';
import { dot } from '../../src/vectors/vectors';
import { assertClose } from '../support/models';
import { seededRandom } from '../support/random';

describe('ridge regression', () => {
  it('ends where the gradient of its loss is zero, at sizes that fill no block', () => {
    const [inputs, outputs, penalty] = [13, 11, 2];
    const random = seededRandom(3);
    const vector = (length: number) => Float32Array.from({ length }, () => random() - 0.5);
    const groups = Array.from({ length: 75 }, () => ({
      xs: [vector(inputs), vector(inputs)],
      y: vector(outputs),
    }));
    const halves = [new Ridge(inputs, outputs), new Ridge(inputs, outputs)];
    for (const [at, { xs, y }] of groups.entries()) halves[at % 2].add(xs, y);
    const map = solveRidge(
      halves.map((half) => half.take()),
      penalty,
    );
    assert.deepEqual([map.rows, map.width], [inputs, outputs]);
    for (let output = 0; output < outputs; output++) {
      const column = Float32Array.from({ length: inputs }, (_, input) => map.row(input)[output]);
      for (let input = 0; input < inputs; input++) {
        const terms = groups.flatMap(({ xs, y }) => xs.map((x) => x[input] * (dot(x, column) - y[output])));
        assertClose(
          terms.reduce((sum, term) => sum + term) + penalty * column[input],
          0,
          1e-4,
          'the gradient',
        );
      }
    }
  });
});
