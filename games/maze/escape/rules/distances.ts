import { DIRECTIONS, neighbour } from '../../../core/direction';
import { SEARCH_ORDER } from './search';
import type { FloorPlan } from './floor-plan';

export const OUT_OF_REACH = -1;

type Ground = Pick<FloorPlan, 'width' | 'open'>;

/** The steps from each tile to the nearest of `targets`. */
export function distancesTo({ width, open }: Ground, targets: readonly number[]): Int32Array {
  const distances = new Int32Array(open.length).fill(OUT_OF_REACH);
  const queue = [...targets];
  for (const target of targets) distances[target] = 0;
  for (const tile of queue) {
    for (const way of DIRECTIONS) {
      const next = neighbour(tile, way, width);
      if (open[next] !== 1 || distances[next] !== OUT_OF_REACH) continue;
      distances[next] = distances[tile]! + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** A shortest way from `origin` to a target, both included. Empty where there is none. */
export function downhill(distances: Int32Array, width: number, origin: number): number[] {
  if (distances[origin] === OUT_OF_REACH) return [];
  const path = [origin];
  for (let tile = origin; distances[tile]! > 0; path.push(tile)) {
    const nearer = distances[tile]! - 1;
    tile = SEARCH_ORDER.map((way) => neighbour(tile, way, width)).find((next) => distances[next] === nearer)!;
  }
  return path;
}
