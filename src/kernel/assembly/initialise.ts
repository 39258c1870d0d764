import { scaled } from './fixed-point';
import { LANE_BYTES } from './lanes';
import { randomBits } from './random';
import { inputMatrix, rowStride, startingRange, vectorBytes, vocabularySize } from './regions';

/** Input vectors start evenly spread over ±`startingRange`. Output vectors start at zero. */
export function initialiseVectors(): void {
  for (let word: u32 = 0; word < vocabularySize; word++) {
    const row = inputMatrix + usize(word) * rowStride;
    for (let at: usize = 0; at < vectorBytes; at += LANE_BYTES)
      v128.store(row + at, scaled(i64x2(randomBits(), randomBits()), v128.load(startingRange + at)));
  }
}
