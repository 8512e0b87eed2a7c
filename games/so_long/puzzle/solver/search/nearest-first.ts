import type { Pathfinder } from './pathfinder';
import type { Puzzle } from './puzzle';

/** An order of the stops, from the first to the last, and the moves that it takes. */
export interface Plan {
  readonly order: Int32Array;
  readonly length: number;
}

/** Always walks to the nearest stop that is left. It needs no table of distances, so it suits a map of any size. */
export function nearestFirst({ stops }: Puzzle, pathfinder: Pathfinder): Plan {
  const last = stops.length - 1;
  const order = new Int32Array(stops.length);
  const visited = new Uint8Array(stops.length);
  visited[0] = visited[last] = 1;
  let placed = 1;
  let length = 0;
  const visit = (stop: number, distance: number): boolean => {
    if (visited[stop]) return false;
    visited[stop] = 1;
    order[placed] = stop;
    length += distance;
    return true;
  };
  for (; placed < last; placed++) pathfinder.flood(stops[order[placed - 1]!]!, visit);
  order[last] = last;
  return { order, length: length + pathfinder.distance(stops[order[last - 1]!]!, stops[last]!) };
}
