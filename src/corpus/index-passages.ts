import { DeclarationFinder, Declared } from './declarations';
import type { PassageIndexData } from './passage-index';
import type { PassageRanges } from './passages';
import { postingLength, withRoomFor, writePosting } from './postings';
import { isIndexed } from './roles';
import type { Stream } from './streams';
import type { WordTable } from './word-table';

/** Reads the streams twice, to measure each word's postings and then to write them, so that no memory is spare. */
export function indexPassages(
  allStreams: readonly Stream[],
  ranges: PassageRanges,
  words: WordTable,
  roles: Uint8Array,
): PassageIndexData {
  const { files } = ranges;
  // Text that lies on no line of a file has no passages.
  const placed = new Set(files);
  const streams = allStreams.filter(({ file }) => placed.has(file));
  const lengths = new Uint32Array(files.length);
  const spread = new Uint32Array(roles.length);
  const byteLengths = new Uint32Array(roles.length);
  const lastPassages = new Uint32Array(roles.length);
  const counter = new WordCounter(roles.length, new DeclarationFinder(words, roles));
  const { ids, counts, declared } = counter;

  countByPassage(streams, files, counter, (passage, firstOfFile) => {
    for (let at = 0; at < counter.size; at++) {
      const id = ids[at];
      if (spread[id] === 0 || lastPassages[id] < firstOfFile) spread[id]++;
      if (isIndexed(roles[id])) {
        byteLengths[id] += postingLength(passage - lastPassages[id], counts[id], declared[id]);
        lengths[passage] += counts[id];
      }
      lastPassages[id] = passage;
    }
  });

  const postings = withRoomFor(byteLengths);
  const ends = byteLengths;
  ends.set(postings.starts.subarray(0, -1));
  lastPassages.fill(0);
  countByPassage(streams, files, counter, (passage) => {
    for (let at = 0; at < counter.size; at++) {
      const id = ids[at];
      if (!isIndexed(roles[id])) continue;
      ends[id] = writePosting(postings.bytes, ends[id], passage - lastPassages[id], counts[id], declared[id]);
      lastPassages[id] = passage;
    }
  });
  return { passages: { ...ranges, lengths }, postings, spread };
}

/** Calls `visit` for each passage in order, while `counter` holds its words. Code and prose share a passage. */
function countByPassage(
  streams: readonly Stream[],
  files: Uint32Array,
  counter: WordCounter,
  visit: (passage: number, firstOfFile: number) => void,
): void {
  let firstOfFile = 0;
  const waiting: Stream[] = [];
  const open: Stream[] = [];
  streams.forEach((stream, index) => {
    waiting.push(stream);
    if (streams[index + 1]?.file === stream.file) return;
    firstOfFile = files.indexOf(stream.file, firstOfFile);
    waiting.sort((a, b) => b.firstPassage - a.firstPassage);
    for (let passage = 0; waiting.length + open.length > 0; passage++) {
      while (waiting.at(-1)?.firstPassage === passage) open.push(waiting.pop() as Stream);
      for (let at = open.length - 1; at >= 0; at--) {
        const { ids, cuts, firstPassage, language, isSource } = open[at];
        const piece = passage - firstPassage;
        const tokens = ids.subarray(piece > 0 ? cuts[piece - 1] : 0, cuts.at(piece));
        counter.add(tokens);
        if (isSource && language) counter.addDeclarations(tokens, language);
        if (piece === cuts.length) open.splice(at, 1);
      }
      visit(firstOfFile + passage, firstOfFile);
      counter.clear();
    }
  });
}

/** Counts the few words of a passage, and is cleared without a sweep over all words. */
class WordCounter {
  /** The first `size` are the words that have been met. */
  readonly ids: Uint32Array;
  readonly counts: Uint32Array;
  readonly declared: Uint8Array;
  size = 0;

  constructor(
    distinctWords: number,
    private readonly finder: DeclarationFinder,
  ) {
    this.declared = new Uint8Array(distinctWords);
    this.ids = new Uint32Array(distinctWords);
    this.counts = new Uint32Array(distinctWords);
  }

  add(tokens: Int32Array): void {
    const { ids, counts } = this;
    let { size } = this;
    for (let at = 0; at < tokens.length; at++) {
      const id = tokens[at];
      if (id >= 0 && counts[id]++ === 0) ids[size++] = id;
    }
    this.size = size;
  }

  addDeclarations(code: Int32Array, language: string): void {
    this.finder.find(code, language, (id, how) => {
      if (how > this.declared[id]) this.declared[id] = how;
    });
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) {
      this.counts[this.ids[at]] = 0;
      this.declared[this.ids[at]] = Declared.No;
    }
    this.size = 0;
  }
}
