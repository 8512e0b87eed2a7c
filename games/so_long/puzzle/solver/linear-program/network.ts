import type { Budget } from '../search/budget';
import type { DistanceTable } from '../search/distances';
import { Program, type Row } from './program';

const WORK_PER_STOP_TRIED = 4;

export interface Link {
  readonly a: number;
  readonly b: number;
  readonly length: number;
  /** Some best route walks it. */
  readonly forced: boolean;
}

/**
 * The stops, linked where no other stop lies on a shortest path between them. A route walks each link up to twice.
 * Unlike an order of stops, that describes a route in only one way, which spares the search a great many ties.
 *
 * As a program, it has a column for each link, and then one for each stop that counts the returns to it.
 */
export interface Network {
  /** Whether the exit can be crossed. */
  readonly hatch: boolean;
  readonly links: readonly Link[];
  readonly linksAt: readonly (readonly number[])[];
}

export function networkOf(links: readonly Link[], size: number, hatch: boolean): Network {
  const linksAt = Array.from({ length: size }, (): number[] => []);
  links.forEach(({ a, b }, link) => {
    linksAt[a]!.push(link);
    linksAt[b]!.push(link);
  });
  return { hatch, links, linksAt };
}

/** Gives null if the budget runs out first. */
export function buildNetwork(table: DistanceTable, hatch: boolean, budget: Budget): Network | null {
  const { size, between } = table;
  const crossable = hatch ? size : size - 1;
  const links: Link[] = [];
  for (let a = 0; a < size; a++) {
    if (budget.isSpent) return null;
    for (let b = a + 1; b < size; b++) {
      const direct = between[a * size + b]!;
      // Stops are numbered in reading order, so one on the way is most likely to follow `a`.
      let passes = false;
      let tried = 0;
      for (let via = a; tried < size && !passes; tried++, via = via + 1 === size ? 0 : via + 1) {
        const first = between[a * size + via]!;
        passes = first + between[b * size + via]! === direct && first > 0 && first < direct && via < crossable;
      }
      budget.spend(WORK_PER_STOP_TRIED * tried);
      if (!passes) links.push({ a, b, length: direct, forced: false });
    }
  }
  return networkOf(links, size, hatch);
}

export function emptyProgram({ links, linksAt, hatch }: Network, budget: Budget): Program {
  const size = linksAt.length;
  const walks = links.map(({ length, forced }) => ({ cost: length, floor: forced ? 1 : 0, ceiling: 2 }));
  // A best route crosses no side of a tile more than twice, so it is there four times at most.
  const returns = linksAt.map((_, stop) => ({ cost: 0, floor: 0, ceiling: stop < size - 1 || hatch ? 3 : 0 }));
  return new Program([...walks, ...returns], 4 * size + 200, budget);
}

/** The equation that a stop has two links for each visit, less one at either end of the route. */
export function visitRow({ links, linksAt }: Network, stop: number): Row {
  const own = linksAt[stop]!;
  const isEnd = stop === 0 || stop === linksAt.length - 1;
  return { columns: [...own, links.length + stop], factors: [...own.map(() => 1), -2], limit: isEnd ? 1 : 2 };
}

/** Says that the route does not keep to a group of stops: within it, there are fewer links than visits. */
export function groupRow({ links, linksAt }: Network, { ceilings }: Program, group: readonly number[]): Row {
  const size = linksAt.length;
  const inside = new Uint8Array(size);
  for (const stop of group) inside[stop] = 1;
  // The other stops say the same, and the smaller group has the shorter row.
  const side = 2 * group.length > size ? 0 : 1;
  const members = side ? group : [...inside.keys()].filter((stop) => !inside[stop]);
  const columns: number[] = [];
  for (const stop of members) {
    for (const link of linksAt[stop]!) {
      if (ceilings[link] && links[link]!.a === stop && inside[links[link]!.b] === side) columns.push(link);
    }
    if (ceilings[links.length + stop]) columns.push(links.length + stop);
  }
  const bothEnds = inside[0] === side && inside[size - 1] === side;
  const factors = columns.map((column) => (column < links.length ? 1 : -1));
  return { columns, factors, limit: members.length - (bothEnds ? 2 : 1) };
}
