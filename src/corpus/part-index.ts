import { tokensOf } from '../text/scan/tokenize';
import { fold, partsOf } from '../text/spelling';
import { firstWhere } from './first-where';
import { type Postings, postingLength, readPostings, withRoomFor, writePosting } from './postings';
import { isIndexed } from './roles';
import { WordTable } from './word-table';

/** Leads from `user` to the entries that hold it: `user`, `User`, `getUserId` and `user agent`. */
export class PartIndex {
  constructor(
    /** Folded, in the order of `sortKeyOf`. */
    readonly parts: WordTable,
    /** Those of each part list entries, not passages. */
    readonly holders: Postings,
    private readonly entryCount: number,
  ) {}

  /** The ids of the parts that begin so, accents aside, are `first` up to `end`. */
  rangeOf(beginning: string): { first: number; end: number } {
    const { parts } = this;
    const key = sortKeyOf(beginning);
    return {
      first: firstWhere(parts.size, (id) => sortKeyOf(parts.at(id)) >= key),
      end: firstWhere(parts.size, (id) => sortKeyOf(parts.at(id)).slice(0, key.length) > key),
    };
  }

  forEachHolderOf(part: number, visit: (entry: number) => void): void {
    readPostings(this.holders, part, this.entryCount, visit);
  }
}

/** Inflection may change an accent, as in `Haus` and `Häuser`, and such forms should lie together. */
export function sortKeyOf(word: string): string {
  return /^[ -~]*$/.test(word) ? word : word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Indexes the entries that have text, so it holds no text that the model would not hold anyway. */
export function indexParts(tables: readonly WordTable[], roles: Uint8Array, isSplit: boolean): PartIndex {
  const splitter = new Splitter(isSplit);
  const forEachPart = (visit: (part: number, step: number) => void): void => {
    const lastEntries: number[] = [];
    let entry = 0;
    const visitOnce = (part: number): void => {
      const last = lastEntries[part];
      if (last !== entry) visit(part, entry - (last ?? 0));
      lastEntries[part] = entry;
    };
    for (const table of tables) {
      const { bytes, starts } = table.data;
      for (let id = 0; id < table.size; id++, entry++)
        if (isIndexed(roles[entry])) splitter.split(bytes, starts[id], starts[id + 1], visitOnce);
    }
  };

  const lengths: number[] = [];
  forEachPart((part, step) => {
    lengths[part] = (lengths[part] ?? 0) + postingLength(step, 1);
  });
  const keys = lengths.map((_, part) => sortKeyOf(splitter.parts.at(part)));
  const order = Uint32Array.from(keys.keys()).sort((a, b) => (keys[a] < keys[b] ? -1 : +(keys[a] > keys[b])));
  const holders = withRoomFor(order.map((part) => lengths[part]));
  const ends = new Uint32Array(order.length);
  for (let at = 0; at < order.length; at++) ends[order[at]] = holders.starts[at];
  forEachPart((part, step) => {
    ends[part] = writePosting(holders.bytes, ends[part], step, 1);
  });
  return new PartIndex(splitter.parts.select(order), holders, roles.length);
}

/** Millions of names are made of far fewer runs of letters, so each run goes through `partsOf` only once. */
class Splitter {
  readonly parts = new WordTable();
  private readonly runs = new WordTable();
  private readonly partsOfRuns: number[][] = [];

  constructor(private readonly isSplit: boolean) {}

  split(bytes: Uint8Array, start: number, end: number, visit: (part: number) => void): void {
    for (let from = start, to = start; from < end; from = ++to) {
      while (to < end && (!this.isSplit || mayBeLetter(bytes[to]))) to++;
      if (to === from) continue;
      const run = this.runs.addBytes(bytes, from, to);
      this.partsOfRuns[run] ??= this.partsIn(this.runs.at(run));
      for (const part of this.partsOfRuns[run]) visit(part);
    }
  }

  private partsIn(run: string): number[] {
    return (this.isSplit ? partsOf(run).flatMap(withItsWords) : [fold(run)]).map((part) =>
      this.parts.add(part),
    );
  }
}

/** In a script without spaces or capitals, nothing in the spelling of a phrase or name shows its words. */
function withItsWords(part: string): string[] {
  return /\p{Lo}/u.test(part) ? [part, ...tokensOf(part, 'prose').map(({ text }) => text)] : [part];
}

function mayBeLetter(byte: number): boolean {
  const lower = byte | 0x20;
  return byte >= 0x80 || (lower >= 0x61 && lower <= 0x7a);
}
