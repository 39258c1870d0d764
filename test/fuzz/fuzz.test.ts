import assert from 'node:assert/strict';
import { unlessHung } from './target';
import { targets } from './targets';
import { readText } from './text';

describe('a sample of the fuzz', () => {
  for (const [name, target] of Object.entries(targets)) {
    it(`finds no fault in ${name}`, async () => {
      const { results } = await target({ numRuns: name === 'longRuns' ? 20 : 100, seed: 1 });
      assert.ok(results > 0, 'Every input was refused.');
    });
  }

  for (const piece of ['\\"', '\\`', '/*a://*/']) {
    it(`finds no hang in a long run of ${piece}`, () =>
      unlessHung(() => readText('javascript', piece.repeat(2 ** 18))));
  }
});
