import type { DistanceTable } from './distances';
import type { Plan } from './nearest-first';
import { Program, type Row } from './program';

export interface Link {
  readonly a: number;
  readonly b: number;
}

/**
 * The stops, linked where no other stop lies on a shortest path between them. A route walks each link up to twice.
 * Unlike an order of stops, that describes a route in only one way, which spares the search a great many ties.
 *
 * As a program, it has a column for each link, and then one for each stop that counts the returns to it.
 */
export interface Network {
  readonly table: DistanceTable;
  readonly links: readonly Link[];
  readonly linksAt: readonly (readonly number[])[];
}

/** Gives null if time runs out first. */
export function buildNetwork(table: DistanceTable, hatch: boolean, expired: () => boolean): Network | null {
  const { size, between } = table;
  const crossable = hatch ? size : size - 1;
  const links: Link[] = [];
  const linksAt = Array.from({ length: size }, (): number[] => []);
  for (let a = 0; a < size; a++) {
    if (expired()) return null;
    for (let b = a + 1; b < size; b++) {
      const direct = between[a * size + b]!;
      // Stops are numbered in reading order, so one on the way is most likely to follow `a`.
      let passes = false;
      for (let tried = 0, via = a; tried < size && !passes; tried++, via = via + 1 === size ? 0 : via + 1) {
        const first = between[a * size + via]!;
        passes = first + between[b * size + via]! === direct && first > 0 && first < direct && via < crossable;
      }
      if (passes) continue;
      linksAt[a]!.push(links.length);
      linksAt[b]!.push(links.length);
      links.push({ a, b });
    }
  }
  return { table, links, linksAt };
}

export function emptyProgram({ table: { size, between }, links, linksAt }: Network, hatch: boolean): Program {
  const costs = [...links.map(({ a, b }) => between[a * size + b]!), ...linksAt.map(() => 0)];
  // A best route never leaves a stop twice for the same side, so it is there four times at most.
  const returns = linksAt.map((_, stop) => (stop < size - 1 || hatch ? 3 : 0));
  return new Program(costs, [...links.map(() => 2), ...returns], 4 * size + 200);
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

/** Walks the links as often as `values` say, which must be whole and connected (Hierholzer's method). */
export function walkLinks({ table, links, linksAt }: Network, values: Float64Array): Plan {
  const left = links.map((_, link) => Math.round(values[link]!));
  const walk: number[] = [];
  for (const trail = [table.size - 1]; trail.length > 0;) {
    const stop = trail.at(-1)!;
    const link = linksAt[stop]!.find((candidate) => left[candidate]! > 0);
    if (link === undefined) walk.push(trail.pop()!);
    else {
      left[link]!--;
      trail.push(links[link]!.a + links[link]!.b - stop);
    }
  }
  return planOf(table, Int32Array.from([...new Set(walk.filter((stop) => stop < table.size - 1)), table.size - 1]));
}

/** An order that follows fractional `values` where it can, as a start for local search. */
export function followLinks({ table, links, linksAt }: Network, values: Float64Array): Plan {
  const { size, between } = table;
  const order = new Int32Array(size);
  const visited = new Uint8Array(size);
  visited[0] = visited[size - 1] = 1;
  for (let place = 1; place < size - 1; place++) {
    const stop = order[place - 1]!;
    let best = 0;
    let strongest = 0.01;
    for (const link of linksAt[stop]!) {
      const other = links[link]!.a + links[link]!.b - stop;
      if (!visited[other] && values[link]! > strongest) [best, strongest] = [other, values[link]!];
    }
    if (best === 0) {
      for (let other = 1; other < size; other++) {
        if (!visited[other] && (best === 0 || between[stop * size + other]! < between[stop * size + best]!))
          best = other;
      }
    }
    visited[(order[place] = best)] = 1;
  }
  order[size - 1] = size - 1;
  return planOf(table, order);
}

function planOf({ size, between }: DistanceTable, order: Int32Array): Plan {
  let length = 0;
  for (let place = 1; place < size; place++) length += between[order[place - 1]! * size + order[place]!]!;
  return { order, length };
}
