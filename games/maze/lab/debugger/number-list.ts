/** A growing list of whole numbers, at four bytes each. */
export class NumberList {
  length = 0;
  private values = new Int32Array(1024);

  get bytes(): number {
    return this.values.byteLength;
  }

  at(index: number): number {
    return this.values[index]!;
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const longer = new Int32Array(2 * this.length);
      longer.set(this.values);
      this.values = longer;
    }
    this.values[this.length++] = value;
  }
}

/** How many of a list's first entries hold, if all that hold come before all that do not. */
export function countWhile(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
