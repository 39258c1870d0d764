// Most of a large lexicon is like no common name. An outline is a hash of what alike names must share, and rules the
// others out in one pass over their bytes.

/** Any large odd number would do. */
const HASH_BASE = 0x2c1b3c6d;
/** The common names of Linux fill under a twentieth of it. */
const SET_BITS = 24;

/** 1 for each byte that a letter may have in UTF-8. */
export const IS_LETTER: Uint8Array = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte >= 0x80 || /[a-z]/i.test(String.fromCharCode(byte))),
);

/** Of a name's first bytes, or its last: so few that an edit which leaves it this `length` spares one end or the other. */
export function outlineOfEnd(
  bytes: Uint8Array,
  start: number,
  end: number,
  length: number,
  isFirst: boolean,
): number {
  const count = (length >> 1) - 1;
  const from = isFirst ? start : end - count;
  let hash = isFirst ? length : -length;
  for (let at = from; at < from + count; at++) hash = (Math.imul(hash, HASH_BASE) + bytes[at]) | 0;
  return hash;
}

/** Of a name's digits and underscores, and the first letter of each run of letters. Shortening a part does not change it. */
export function outlineOfInitials(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) {
    const isWithinRun = at > start && IS_LETTER[bytes[at]] && IS_LETTER[bytes[at - 1]];
    if (!isWithinRun) hash = Math.imul(hash + bytes[at], HASH_BASE);
  }
  return hash;
}

/** A bit for each, so it may claim one that it was never given. */
export class OutlineSet {
  private readonly bits = new Uint8Array(2 ** SET_BITS / 8);

  add(outline: number): void {
    const bit = bitOf(outline);
    this.bits[bit >>> 3] |= 1 << (bit & 7);
  }

  mayHave(outline: number): boolean {
    const bit = bitOf(outline);
    return (this.bits[bit >>> 3] & (1 << (bit & 7))) !== 0;
  }
}

function bitOf(outline: number): number {
  return Math.imul(outline, HASH_BASE) >>> (32 - SET_BITS);
}
