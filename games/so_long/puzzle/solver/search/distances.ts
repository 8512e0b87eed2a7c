import type { Budget } from './budget';
import type { Pathfinder } from './pathfinder';
import type { Puzzle } from './puzzle';

/** The distance between stops `a` and `b` is at `a * size + b`. */
export interface DistanceTable {
  readonly size: number;
  readonly between: Int32Array;
}

/** Gives null if the budget runs out first. */
export function measureDistances({ stops }: Puzzle, pathfinder: Pathfinder, budget: Budget): DistanceTable | null {
  const size = stops.length;
  const between = new Int32Array(size * size);
  // The exit may share the hero's tile, where a flood meets only the hero's stop, so the later stop is the source.
  for (let source = 1; source < size; source++) {
    if (budget.isSpent) return null;
    let missing = source;
    pathfinder.flood(stops[source]!, (stop, distance) => {
      if (stop >= source) return false;
      between[source * size + stop] = between[stop * size + source] = distance;
      return --missing === 0;
    });
  }
  return { size, between };
}
