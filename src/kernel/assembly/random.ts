// SplitMix64 (Steele, Lea and Flood, 2014).
// biome-ignore-all lint/correctness/noPrecisionLoss: AssemblyScript reads these literals as 64-bit integers.

let state: u64 = 0;

export function seedRandom(seed: u32, stream: u32): void {
  state = (u64(seed) << 32) | u64(stream);
  state = randomBits();
}

export function randomBits(): u64 {
  state += 0x9e3779b97f4a7c15;
  let bits = state;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/** Maps 32 random bits to 0 … limit − 1 without a division. */
export function scaleBelow(bits: u32, limit: u32): u32 {
  return u32((u64(bits) * u64(limit)) >> 32);
}

export function randomBelow(limit: u32): u32 {
  return scaleBelow(u32(randomBits()), limit);
}
