const SLOT_LENGTH = 3;

/** Counts pairs of 32-bit integers, by open addressing in one typed array. */
export class PairCounts {
  private size = 0;
  /** A slot is two integers and their count; a count of 0 marks it free. */
  private slots = new Int32Array(1024 * SLOT_LENGTH);

  add(first: number, second: number, amount = 1): void {
    if (this.size * 1.5 * SLOT_LENGTH > this.slots.length) this.grow();
    const { slots } = this;
    const mask = slots.length / SLOT_LENGTH - 1;
    const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = (mixed ^ (mixed >>> 16)) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT_LENGTH;
      if (slots[at + 2] === 0) {
        this.size++;
        slots[at] = first;
        slots[at + 1] = second;
      }
      if (slots[at] === first && slots[at + 1] === second) {
        slots[at + 2] += amount;
        return;
      }
    }
  }

  forEach(visit: (first: number, second: number, count: number) => void): void {
    visitSlots(this.slots, visit);
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.size = 0;
    visitSlots(old, (first, second, count) => this.add(first, second, count));
  }
}

function visitSlots(slots: Int32Array, visit: (first: number, second: number, count: number) => void): void {
  for (let at = 0; at < slots.length; at += SLOT_LENGTH) {
    if (slots[at + 2] !== 0) visit(slots[at], slots[at + 1], slots[at + 2]);
  }
}
