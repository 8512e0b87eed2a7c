const FIRST_CAPACITY = 64;

export function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const grown = new Int32Array(numbers.length * 2);
  grown.set(numbers);
  return grown;
}

/** Numbers rows of one length from 0 on, and gives equal rows the same number. */
export class RowStore {
  count = 0;
  /** Row `id` begins at `id * length`. The array is replaced as it grows. */
  rows: Int32Array;
  /** Fill this, then call `add`. */
  readonly draft: Int32Array;
  /** Open addressing: a row's number plus one, or 0. */
  private table = new Int32Array(2 * FIRST_CAPACITY);

  constructor(readonly length: number) {
    this.draft = new Int32Array(length);
    this.rows = new Int32Array(FIRST_CAPACITY * length);
  }

  /** In 32-bit words. */
  get size(): number {
    return this.rows.length + this.table.length;
  }

  /** The number of the draft, which is the former `count` if it is new. */
  add(): number {
    const { draft, length, rows, table } = this;
    let place = this.placeOf(draft, 0);
    for (; table[place] !== 0; place = (place + 1) & (table.length - 1)) {
      const at = (table[place]! - 1) * length;
      let word = 0;
      while (word < length && rows[at + word] === draft[word]) word++;
      if (word === length) return table[place]! - 1;
    }
    const id = this.count++;
    for (let word = 0; word < length; word++) rows[id * length + word] = draft[word]!;
    table[place] = id + 1;
    if (2 * this.count === table.length) this.grow();
    return id;
  }

  private placeOf(words: Int32Array, at: number): number {
    let hash = 0;
    for (let word = at; word < at + this.length; word++) {
      hash = Math.imul(hash ^ words[word]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash & (this.table.length - 1);
  }

  private grow(): void {
    this.rows = doubled(this.rows);
    const table = (this.table = new Int32Array(this.table.length * 2));
    for (let id = 0; id < this.count; id++) {
      let place = this.placeOf(this.rows, id * this.length);
      while (table[place] !== 0) place = (place + 1) & (table.length - 1);
      table[place] = id + 1;
    }
  }
}
