/** The state of an sfc32 generator: plain data, so that it is cloned with a game's state. */
export interface Random {
  a: number;
  b: number;
  c: number;
  counter: number;
}

export function nextUint32(random: Random): number {
  const result = (random.a + random.b + random.counter) | 0;
  random.counter = (random.counter + 1) | 0;
  random.a = random.b ^ (random.b >>> 9);
  random.b = (random.c + (random.c << 3)) | 0;
  random.c = (((random.c << 21) | (random.c >>> 11)) + result) | 0;
  return result >>> 0;
}

/** Each `stream` of one key is independent, so that drawing from one never shifts another. */
export function seedRandom(key: string, stream = ''): Random {
  const random: Random = { a: 0x243f6a88, b: 0x13198a2e, c: 0x299f31d0, counter: 1 };
  const text = `${stream}\0${key}`;
  for (let index = 0; index < text.length; index++) {
    random.a ^= Math.imul(text.charCodeAt(index) + 1, 0x9e3779b1);
    nextUint32(random);
  }
  for (let round = 0; round < 16; round++) nextUint32(random);
  return random;
}

/** From 0 up to, but not including, 1. */
export function nextFloat(random: Random): number {
  return nextUint32(random) / 0x1_0000_0000;
}

/** From 0 up to, but not including, `bound`. */
export function nextInt(random: Random, bound: number): number {
  return Math.floor(nextFloat(random) * bound);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[nextInt(random, items.length)]!;
}

export function shuffle<Item>(random: Random, items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = nextInt(random, last + 1);
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
  return items;
}
