// An inverted index is written in segments, each of some consecutive places, which are then joined word by word.

import { withRoomFor } from './byte-runs';
import type { Declared } from './declarations';
import { IntList } from './int-list';
import { copyPostings, detailOf, lengthAfter, type Postings, postingLength, writePosting } from './postings';

/** The postings of some words, numbered as they were met. */
export interface Segment {
  /** The id of each. */
  readonly ids: Int32Array;
  readonly postings: Postings;
  readonly lastPlaces: Uint32Array;
}

const ENTRY_LENGTH = 3;

/** Takes the uses of words place by place, and gives them word by word. */
export class SegmentWriter {
  /** For each use its word, its place and its detail. */
  private readonly entries = new IntList();

  /** `word` is an index into the segment's ids. Places must rise, and name a word once. */
  add(word: number, place: number, count: number, how?: Declared): void {
    this.entries.push(word);
    this.entries.push(place);
    this.entries.push(detailOf(count, how));
  }

  finish(ids: Int32Array): Segment {
    const entries = this.entries.view();
    const lastPlaces = new Uint32Array(ids.length);
    const lengths = new Uint32Array(ids.length);
    for (let at = 0; at < entries.length; at += ENTRY_LENGTH) {
      const word = entries[at];
      lengths[word] += postingLength(entries[at + 1] - lastPlaces[word], entries[at + 2] >>> 0);
      lastPlaces[word] = entries[at + 1];
    }
    const postings = withRoomFor(lengths);
    const ends = postings.starts.slice();
    lastPlaces.fill(0);
    for (let at = 0; at < entries.length; at += ENTRY_LENGTH) {
      const word = entries[at];
      const step = entries[at + 1] - lastPlaces[word];
      ends[word] = writePosting(postings.bytes, ends[word], step, entries[at + 2] >>> 0);
      lastPlaces[word] = entries[at + 1];
    }
    return { ids, postings, lastPlaces };
  }
}

/** The postings of the ids below `size`, from segments in the order of their places. */
export function joinSegments(segments: readonly Segment[], size: number): Postings {
  const lastPlaces = new Uint32Array(size);
  const lengths = new Uint32Array(size);
  for (const { ids, postings, lastPlaces: ownLast } of segments) {
    for (let word = 0; word < ids.length; word++) {
      if (postings.starts[word] === postings.starts[word + 1]) continue;
      const id = ids[word];
      lengths[id] += lengthAfter(postings, word, lastPlaces[id]);
      lastPlaces[id] = ownLast[word];
    }
  }
  const joined = withRoomFor(lengths);
  const ends = lengths;
  ends.set(joined.starts.subarray(0, -1));
  lastPlaces.fill(0);
  for (const { ids, postings, lastPlaces: ownLast } of segments) {
    for (let word = 0; word < ids.length; word++) {
      if (postings.starts[word] === postings.starts[word + 1]) continue;
      const id = ids[word];
      ends[id] = copyPostings(postings, word, lastPlaces[id], joined.bytes, ends[id]);
      lastPlaces[id] = ownLast[word];
    }
  }
  return joined;
}
