/** A list of 32-bit integers that grows outside the JavaScript heap. */
export class IntList {
  length = 0;
  /** Longer than the list, and replaced when it grows. */
  values: Int32Array = new Int32Array(1024);

  push(value: number): void {
    if (this.length === this.values.length) this.grow();
    this.values[this.length++] = value;
  }

  /** Valid until the next `push`. */
  view(): Int32Array {
    return this.values.subarray(0, this.length);
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.length);
    larger.set(this.values);
    this.values = larger;
  }
}
