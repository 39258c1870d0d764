// A word's postings are its passages in rising order, each with a count. One is written as a varint: twice the step
// from the passage before, plus 1 if a second varint follows. That holds four times the count, plus how the passage
// declares the word. It is left out for a single use that declares nothing.

import { type ByteRuns, copyBytes, selectRuns } from './byte-runs';
import { Declared } from './declarations';

/** A run for each word. */
export type Postings = ByteRuns;

export type PostingVisitor = (passage: number, count: number, how: Declared) => void;

const MORE = 0x80;
const MAX_POSTING_BYTES = 10;
const DECLARED_BITS = 2;
const DECLARED_MASK = 2 ** DECLARED_BITS - 1;
const SINGLE_USE = 1 << DECLARED_BITS;

/** What a posting says beside its passage. A count is below 2³⁰ in any text that fits in memory. */
export function detailOf(count: number, how: Declared = Declared.No): number {
  return ((count << DECLARED_BITS) | how) >>> 0;
}

export function postingLength(step: number, detail: number): number {
  return varintLength(2 * step) + (detail === SINGLE_USE ? 0 : varintLength(detail));
}

/** Returns where the posting ends. */
export function writePosting(bytes: Uint8Array, at: number, step: number, detail: number): number {
  if (detail === SINGLE_USE) return writeVarint(bytes, at, 2 * step);
  return writeVarint(bytes, writeVarint(bytes, at, 2 * step + 1), detail);
}

/** The length of a word's postings, of which it has some, once they follow a posting for the passage `previous`. */
export function lengthAfter({ bytes, starts }: Postings, id: number, previous: number): number {
  const first = varintAt(bytes, starts[id]);
  return starts[id + 1] - starts[id] - varintLength(first) + varintLength(first - 2 * previous);
}

/** Writes them so, and returns where they end. */
export function copyPostings(
  { bytes, starts }: Postings,
  id: number,
  previous: number,
  target: Uint8Array,
  at: number,
): number {
  const first = varintAt(bytes, starts[id]);
  const rest = starts[id] + varintLength(first);
  const afterFirst = writeVarint(target, at, first - 2 * previous);
  copyBytes(bytes, rest, starts[id + 1], target, afterFirst);
  return afterFirst + starts[id + 1] - rest;
}

/** Opening a model does not decode its postings, so this stops at a passage that does not exist. */
export function readPostings(
  { bytes, starts }: Postings,
  id: number,
  passageCount: number,
  visit: PostingVisitor,
): void {
  const end = starts[id + 1];
  let at = starts[id];
  const readVarint = (): number => {
    let value = 0;
    for (let shift = 0; at < end; shift += 7) {
      const byte = bytes[at++];
      value |= (byte & ~MORE) << shift;
      if (byte < MORE) break;
    }
    return value >>> 0;
  };
  for (let passage = 0; at < end; ) {
    const code = readVarint();
    passage += code >>> 1;
    if (passage >= passageCount) return;
    const detail = code & 1 ? readVarint() : SINGLE_USE;
    visit(passage, detail >>> DECLARED_BITS, detail & DECLARED_MASK);
  }
}

/**
 * The postings of these words, numbered in this order. A word that is newer than `all` has none. The first word of
 * each of the `merged` groups takes over the postings of the others.
 */
export function selectPostings(
  all: Postings,
  ids: Uint32Array,
  merged: readonly (readonly number[])[] = [],
): Postings {
  const replaced = new Map(
    merged.flatMap((group) => group.map((id, at) => [id, unionOf(all, at === 0 ? group : [])])),
  );
  // Far quicker than asking the map about each of millions of words.
  const isReplaced = new Uint8Array(all.starts.length);
  for (const id of replaced.keys()) isReplaced[id] = 1;
  return selectRuns(all, ids, (id) => (isReplaced[id] ? replaced.get(id) : undefined));
}

function unionOf(all: Postings, ids: readonly number[]): Uint8Array {
  const counts = new Map<number, number>();
  const add: PostingVisitor = (passage, count) => counts.set(passage, (counts.get(passage) ?? 0) + count);
  for (const id of ids) readPostings(all, id, Number.POSITIVE_INFINITY, add);
  const bytes = new Uint8Array(counts.size * MAX_POSTING_BYTES);
  let end = 0;
  let previous = 0;
  for (const [passage, count] of [...counts].sort(([a], [b]) => a - b)) {
    end = writePosting(bytes, end, passage - previous, detailOf(count));
    previous = passage;
  }
  return bytes.subarray(0, end);
}

function varintAt(bytes: Uint8Array, start: number): number {
  let value = 0;
  for (let at = start, shift = 0; ; shift += 7) {
    value |= (bytes[at] & ~MORE) << shift;
    if (bytes[at++] < MORE) return value >>> 0;
  }
}

function varintLength(value: number): number {
  let length = 1;
  for (let rest = value; rest >= MORE; rest >>>= 7) length++;
  return length;
}

function writeVarint(bytes: Uint8Array, start: number, value: number): number {
  let at = start;
  let rest = value;
  for (; rest >= MORE; rest >>>= 7) bytes[at++] = rest | MORE;
  bytes[at] = rest;
  return at + 1;
}
