/** This share of the dimensions means the same at every position, and so carries a word's topic. */
const SHARED_SHARE = 1 / 3;

/**
 * Position-aware CBOW (after Mikolov et al., 2018) multiplies each context vector by a pattern for its position,
 * so that `x = f(` and `f(x)` are different contexts. The patterns here are fixed: rows of a Hadamard matrix,
 * which are orthogonal. Models do not store them, so this must always give the same signs.
 */
export function positionSigns(offset: number, window: number, dimensions: number): Float32Array {
  const row = offset < 0 ? offset + window : offset + window - 1;
  return new Float32Array(dimensions).map((_, column) =>
    column >= SHARED_SHARE * dimensions && hasOddParity(row & column) ? -1 : 1,
  );
}

function hasOddParity(bits: number): boolean {
  return bits !== 0 && !hasOddParity(bits & (bits - 1));
}
