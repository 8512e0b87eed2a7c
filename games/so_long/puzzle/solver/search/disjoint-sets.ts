export class DisjointSets {
  private readonly parent: Int32Array;

  constructor(size: number) {
    this.parent = new Int32Array(size);
    for (let item = 0; item < size; item++) this.parent[item] = item;
  }

  find(item: number): number {
    const { parent } = this;
    while (parent[item] !== item) item = parent[item] = parent[parent[item]!]!;
    return item;
  }

  /** Whether the two were apart until now. */
  join(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    this.parent[rootB] = rootA;
    return rootA !== rootB;
  }
}
