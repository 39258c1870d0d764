import assert from 'node:assert/strict';
import fc from 'fast-check';
import { huffmanTree, pathTo } from '../../src/training/huffman';
import { aliasTable, noiseDistribution } from '../../src/training/sampling';
import { hierarchicalSoftmax } from '../kernel/oracle';
import { assertClose } from '../support/models';

const fallingCounts = fc
  .array(fc.integer({ min: 1, max: 1e6 }), { minLength: 2, maxLength: 40, size: 'max' })
  .map((counts) => Uint32Array.from(counts).sort().reverse());

function pathLengths(counts: Uint32Array) {
  const tree = huffmanTree(counts);
  return Array.from(counts, (_, word) => pathTo(tree, word).length);
}

describe('the Huffman tree', () => {
  it('gives frequent words short paths', () => {
    assert.deepEqual(pathLengths(Uint32Array.of(45, 16, 13, 12, 9, 5)), [1, 3, 3, 3, 4, 4]);
  });

  it('has the shortest paths that any tree can have', () => {
    const property = fc.property(fallingCounts, (counts) => {
      // Joining the two lightest trees, again and again, costs the least. Each join adds a turn to their words.
      let least = 0;
      for (const weights = [...counts]; weights.length > 1; ) {
        const [a, b] = weights.sort((x, y) => x - y).splice(0, 2);
        least += a + b;
        weights.push(a + b);
      }
      assert.equal(
        pathLengths(counts).reduce((sum, length, word) => sum + length * counts[word], 0),
        least,
      );
    });
    fc.assert(property, { seed: 1 });
  });

  it('gives probabilities that sum to 1', () => {
    const property = fc.property(fallingCounts, (counts) => {
      const loss = hierarchicalSoftmax(huffmanTree(counts));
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
