import assert from 'node:assert/strict';
import fc from 'fast-check';
import { huffmanPaths } from '../../src/training/huffman';
import { aliasTable, noiseDistribution } from '../../src/training/sampling';
import { hierarchicalSoftmax } from '../kernel/oracle';
import { assertClose } from '../support/models';

const fallingCounts = fc
  .array(fc.integer({ min: 1, max: 1e6 }), { minLength: 2, maxLength: 40, size: 'max' })
  .map((counts) => Uint32Array.from(counts).sort().reverse());

describe('the Huffman tree', () => {
  it('gives frequent words short paths', () => {
    const { pathStarts } = huffmanPaths(Uint32Array.of(45, 16, 13, 12, 9, 5));
    assert.deepEqual(
      [...pathStarts.subarray(1)].map((end, word) => end - pathStarts[word]),
      [1, 3, 3, 3, 4, 4],
    );
  });

  it('gives probabilities that sum to 1', () => {
    const property = fc.property(fallingCounts, (counts) => {
      const loss = hierarchicalSoftmax(huffmanPaths(counts));
      const nodes = Array.from(counts, (count) => [Math.sin(count), Math.cos(count)]);
      assertClose(
        nodes.reduce((sum, _, word) => sum + Math.exp(-loss(nodes, [0.7, -2], word)), 0),
        1,
        1e-9,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the alias table', () => {
  it('draws each word in proportion to count^0.75', () => {
    const property = fc.property(fallingCounts, (counts) => {
      const table = aliasTable(noiseDistribution(counts));
      const chances = Array.from(counts, () => 0);
      counts.forEach((_, word) => {
        const kept = table[2 * word] / 2 ** 32;
        chances[word] += kept / counts.length;
        chances[table[2 * word + 1]] += (1 - kept) / counts.length;
      });
      const total = [...counts].reduce((sum, count) => sum + count ** 0.75, 0);
      for (const [word, chance] of chances.entries()) assertClose(chance, counts[word] ** 0.75 / total, 1e-8);
    });
    fc.assert(property, { seed: 1 });
  });
});
