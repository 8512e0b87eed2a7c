import type { DistanceTable } from '../search/distances';
import type { Plan } from '../search/nearest-first';
import type { Network } from '../linear-program/network';

/** Walks the links as often as `values` say, which must be whole and connected (Hierholzer's method). */
export function walkLinks(table: DistanceTable, { links, linksAt }: Network, values: Float64Array): Plan {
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
  // Listing every stop once more makes this a complete plan, whatever rounding did to the values.
  const stops = new Set([0, ...walk, ...linksAt.keys()]);
  stops.delete(table.size - 1);
  return planOf(table, Int32Array.from([...stops, table.size - 1]));
}

/** An order that follows fractional `values` where it can, as a start for local search. */
export function followLinks(table: DistanceTable, { links, linksAt }: Network, values: Float64Array): Plan {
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

export function planOf({ size, between }: DistanceTable, order: Int32Array): Plan {
  let length = 0;
  for (let place = 1; place < size; place++) length += between[order[place - 1]! * size + order[place]!]!;
  return { order, length };
}
