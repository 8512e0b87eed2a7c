import { nextInt, pick, type Random, shuffle } from '../../core/random';
import type { Lattice } from './lattice';
import type { Algorithm } from './settings';

/** Two neighbouring cells, and so the wall to open between them. */
export type Passage = readonly [from: number, to: number];

/** Yields a spanning tree of the cells, in the order of its carving. A tree is what makes a maze perfect. */
type Carver = (lattice: Lattice, random: Random) => Iterable<Passage>;

/** Every cell leads to the top right one, by a way that never turns back. */
function* classic(lattice: Lattice, random: Random): Iterable<Passage> {
  for (const cell of lattice.cells) {
    const choices = [lattice.rightOf(cell), lattice.above(cell)].filter((next) => next !== null);
    if (choices.length > 0) yield [cell, pick(random, choices)];
  }
}

function* backtracker(lattice: Lattice, random: Random): Iterable<Passage> {
  const stack = lattice.cells.slice(0, 1);
  const carved = new Set(stack);
  while (stack.length > 0) {
    const cell = stack.at(-1)!;
    const choices = lattice.neighbours(cell).filter((next) => !carved.has(next));
    if (choices.length === 0) {
      stack.pop();
      continue;
    }
    const next = pick(random, choices);
    carved.add(next);
    stack.push(next);
    yield [cell, next];
  }
}

function* prim(lattice: Lattice, random: Random): Iterable<Passage> {
  const carved = new Set<number>();
  const frontier: Passage[] = [];
  const carve = (cell: number): void => {
    carved.add(cell);
    for (const next of lattice.neighbours(cell)) if (!carved.has(next)) frontier.push([cell, next]);
  };
  carve(pick(random, lattice.cells));
  while (frontier.length > 0) {
    const index = nextInt(random, frontier.length);
    const passage = frontier[index]!;
    frontier[index] = frontier.at(-1)!;
    frontier.pop();
    if (carved.has(passage[1])) continue;
    carve(passage[1]);
    yield passage;
  }
}

function* kruskal(lattice: Lattice, random: Random): Iterable<Passage> {
  const parents = new Uint16Array(lattice.width * lattice.height).map((_, tile) => tile);
  const regionOf = (cell: number): number => {
    let root = cell;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  };
  const walls = lattice.cells.flatMap((cell) =>
    [lattice.rightOf(cell), lattice.below(cell)].filter((next) => next !== null).map((next): Passage => [cell, next]),
  );
  for (const passage of shuffle(random, walls)) {
    const region = regionOf(passage[0]);
    const otherRegion = regionOf(passage[1]);
    if (region === otherRegion) continue;
    parents[region] = otherRegion;
    yield passage;
  }
}

/** Random walks with their loops erased, which makes every spanning tree equally likely. */
function* wilson(lattice: Lattice, random: Random): Iterable<Passage> {
  const [root, ...others] = shuffle(random, [...lattice.cells]);
  const carved = new Set([root]);
  // Keeping only the last way out of each cell is what erases the loops.
  const wayOut = new Uint16Array(lattice.width * lattice.height);
  for (const origin of others) {
    for (let cell = origin; !carved.has(cell); cell = wayOut[cell]!) {
      wayOut[cell] = pick(random, lattice.neighbours(cell));
    }
    for (let cell = origin; !carved.has(cell); cell = wayOut[cell]!) {
      carved.add(cell);
      yield [cell, wayOut[cell]!];
    }
  }
}

export const GENERATORS: Readonly<Record<Algorithm, Carver>> = { classic, backtracker, prim, kruskal, wilson };
