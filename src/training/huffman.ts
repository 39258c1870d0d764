/**
 * A tree as the last turn on the way to each word and to each inner node. A turn is `2 * node + branch`, so a
 * path is read from its end. Nodes are numbered from the top, and the root is node 0.
 */
export interface HuffmanTree {
  readonly turnToWord: Uint32Array;
  readonly turnToNode: Uint32Array;
}

/**
 * The canonical Huffman tree: each level holds its inner nodes, then its words, the most frequent first.
 *
 * `counts` must be in falling order. Models store only the counts, so this must always give the same tree.
 */
export function huffmanTree(counts: Uint32Array): HuffmanTree {
  const turnToWord = new Uint32Array(counts.length);
  const turnToNode = new Uint32Array(counts.length - 1);
  let turn = 0;
  let nodes = 1;
  let words = 0;
  for (const wordsAtDepth of countLeavesByDepth(counts).slice(1)) {
    const levelEnd = 2 * nodes;
    while (turn < levelEnd - wordsAtDepth) turnToNode[nodes++] = turn++;
    while (turn < levelEnd) turnToWord[words++] = turn++;
  }
  return { turnToWord, turnToNode };
}

/** The turns from the root to a word, last first. */
export function pathTo({ turnToWord, turnToNode }: HuffmanTree, word: number): number[] {
  const path = [turnToWord[word]];
  for (let node = path[0] >> 1; node > 0; node = turnToNode[node] >> 1) path.push(turnToNode[node]);
  return path;
}

/** Huffman's algorithm, of which only the lengths of the paths are kept. */
function countLeavesByDepth(counts: Uint32Array): number[] {
  const words = counts.length;
  // Vertices below `words` are leaves; the rest are inner nodes, in the order they were joined.
  const root = 2 * words - 2;
  const weights = new Float64Array(root + 1);
  weights.set(counts);
  const parents = new Uint32Array(root + 1);

  // Leaves are sorted, and so are inner nodes as they are made: the lightest vertex heads one of two queues.
  let nextLeaf = words - 1;
  let nextInner = words;
  for (let parent = words; parent <= root; parent++) {
    for (let branch = 0; branch < 2; branch++) {
      const takesLeaf = nextLeaf >= 0 && (nextInner === parent || weights[nextLeaf] <= weights[nextInner]);
      const child = takesLeaf ? nextLeaf-- : nextInner++;
      weights[parent] += weights[child];
      parents[child] = parent;
    }
  }

  const depths = new Uint8Array(root + 1);
  for (let vertex = root - 1; vertex >= 0; vertex--) depths[vertex] = depths[parents[vertex]] + 1;
  const leaves: number[] = Array(depths[words - 1] + 1).fill(0);
  for (let word = 0; word < words; word++) leaves[depths[word]]++;
  return leaves;
}
