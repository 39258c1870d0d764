import { set } from './arrays';
import { randomBits } from './random';
import { inputMatrix, rowStride, vocabularySize } from './regions';

/** Input vectors start evenly spread over ±1 / dimensions, as in gensim. Output vectors start at zero. */
export function initialiseVectors(dimensions: u32): void {
  const scale = f32(1) / f32(dimensions) / f32(i32.MAX_VALUE);
  for (let word: u32 = 0; word < vocabularySize; word++) {
    for (let at: u32 = 0; at < dimensions; at++)
      set<f32>(inputMatrix + usize(word) * rowStride, at, scale * f32(i32(randomBits())));
  }
}
