/** Up to `most` of the indexes below `length`. */
export function evenlySpread(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, index) => Math.floor((index * length) / count));
}
