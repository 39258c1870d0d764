/**
 * Each word's path from the root of the Huffman tree: word w takes the steps from `pathStarts[w]` up to
 * `pathStarts[w + 1]`, and a step is `2 * node + branch`. Node 0 is the root.
 */
export interface HuffmanPaths {
  readonly pathStarts: Uint32Array;
  readonly pathSteps: Uint32Array;
}

/** `counts` must be in falling order. Models store only the counts, so this must always give the same tree. */
export function huffmanPaths(counts: Uint32Array): HuffmanPaths {
  const words = counts.length;
  // Vertices below `words` are leaves; the rest are inner nodes, in the order they were joined.
  const root = 2 * words - 2;
  const weights = new Float64Array(root + 1);
  weights.set(counts);
  const parents = new Uint32Array(root + 1);
  const branches = new Uint8Array(root + 1);

  // Leaves are sorted, and so are inner nodes as they are made: the lightest vertex heads one of two queues.
  let nextLeaf = words - 1;
  let nextInner = words;
  for (let parent = words; parent <= root; parent++) {
    for (const branch of [0, 1]) {
      const takesLeaf = nextLeaf >= 0 && (nextInner === parent || weights[nextLeaf] <= weights[nextInner]);
      const child = takesLeaf ? nextLeaf-- : nextInner++;
      weights[parent] += weights[child];
      parents[child] = parent;
      branches[child] = branch;
    }
  }

  const depths = new Uint8Array(root + 1);
  for (let vertex = root - 1; vertex >= 0; vertex--) depths[vertex] = depths[parents[vertex]] + 1;
  const pathStarts = new Uint32Array(words + 1);
  for (let word = 0; word < words; word++) pathStarts[word + 1] = pathStarts[word] + depths[word];
  const pathSteps = new Uint32Array(pathStarts[words]);
  for (let word = 0; word < words; word++) {
    for (let vertex = word, at = pathStarts[word + 1]; vertex !== root; vertex = parents[vertex]) {
      pathSteps[--at] = 2 * (root - parents[vertex]) + branches[vertex];
    }
  }
  return { pathStarts, pathSteps };
}
