import { WEIGHT_UNITS } from './constants';
import { scaled } from './fixed-point';
import { LANE_BYTES } from './lanes';
import { randomBits } from './random';
import { inputMatrix, rowStride, vectorBytes, vocabularySize } from './regions';

/** gensim's ±1 / dimensions would leave a long vector only a few units to start from. */
const SPREAD: f32 = 0.3;

/** Input vectors start evenly spread over ±SPREAD / √dimensions. Output vectors start at zero. */
export function initialiseVectors(dimensions: u32): void {
  const range = i16x8.splat(i16((SPREAD * f32(WEIGHT_UNITS)) / sqrt(f32(dimensions))));
  for (let word: u32 = 0; word < vocabularySize; word++) {
    const row = inputMatrix + usize(word) * rowStride;
    for (let at: usize = 0; at < vectorBytes; at += LANE_BYTES)
      v128.store(row + at, scaled(i64x2(randomBits(), randomBits()), range));
    for (let at = usize(dimensions) << 1; at < vectorBytes; at++) store<u8>(row + at, 0);
  }
}
