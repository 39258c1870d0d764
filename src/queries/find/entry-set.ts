/** A bit for each entry. In Linux, a `Set` of the names that have a common part is too slow. */
export class EntrySet implements Iterable<number> {
  private readonly entries: number[] = [];
  private readonly bits: Uint8Array;

  constructor(entryCount: number) {
    this.bits = new Uint8Array(Math.ceil(entryCount / 8));
  }

  get size(): number {
    return this.entries.length;
  }

  has(entry: number): boolean {
    return (this.bits[entry >>> 3] & (1 << (entry & 7))) !== 0;
  }

  add(entry: number): void {
    if (this.has(entry)) return;
    this.bits[entry >>> 3] |= 1 << (entry & 7);
    this.entries.push(entry);
  }

  [Symbol.iterator](): Iterator<number> {
    return this.entries.values();
  }
}
