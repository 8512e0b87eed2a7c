import type { Budget } from './budget';
import { DisjointSets } from './disjoint-sets';
import { colour, NONE, type Puzzle } from './puzzle';

const WORK_PER_TILE = 80;

/** A route changes colour with every move, so it needs two moves for each stop of the commoner colour. */
export function colourBound(puzzle: Puzzle): number {
  const { stops } = puzzle;
  const first = colour(puzzle, stops[0]!);
  const parity = first ^ colour(puzzle, stops.at(-1)!);
  let alike = 0;
  for (const tile of stops) if (colour(puzzle, tile) === first) alike++;
  const unlike = stops.length - alike;
  if (stops.length === 2) return parity;
  return Math.max(2 * alike - 2 + parity, 2 * unlike - parity);
}

/**
 * A route joins all the stops, so it is no shorter than their minimum spanning tree. That tree only joins stops whose
 * nearest tiles touch (Mehlhorn), so one flood from all the stops at once finds it. If the budget runs out, a part of the
 * tree is a bound too.
 */
export function spanningTreeBound({ width, walls, steps, stops, stopAt }: Puzzle, budget: Budget): number {
  const owner = stopAt.slice();
  const depth = new Int32Array(walls.length);
  const queue = new Int32Array(walls.length + 1);
  const joined = new DisjointSets(stops.length);
  queue.set(stops);
  let total = 0;

  const link = (tile: number, next: number, nextDepth: number): void => {
    if (owner[next] === NONE || owner[next] === owner[tile] || depth[next] !== nextDepth) return;
    if (joined.join(owner[tile]!, owner[next]!)) total += depth[tile]! + nextDepth + 1;
  };

  // Ring by ring, links turn up in order of length, which is what Kruskal's method needs.
  for (let ring = 0, queued = stops.length; ring < queued && !budget.isSpent;) {
    const end = queued;
    budget.spend(WORK_PER_TILE * (end - ring));
    const radius = depth[queue[ring]!]!;
    for (let index = ring; index < end; index++) {
      const tile = queue[index]!;
      link(tile, tile + 1, radius);
      link(tile, tile + width, radius);
    }
    for (; ring < end; ring++) {
      const tile = queue[ring]!;
      for (let direction = 0; direction < 4; direction++) {
        const next = tile + steps[direction]!;
        if (walls[next]) continue;
        if (owner[next] === NONE) {
          owner[next] = owner[tile]!;
          depth[next] = radius + 1;
          queue[queued++] = next;
        } else link(tile, next, radius + 1);
      }
    }
  }
  return total;
}
