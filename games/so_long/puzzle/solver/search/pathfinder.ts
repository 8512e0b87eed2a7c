import type { Budget } from './budget';
import type { Puzzle } from './puzzle';

export const FAR = 0x3fffffff;
const WORK = { floodedTile: 28, searchedTile: 55 };

/** Searches of the grid that cost only as much as the area they cover, however large the map is. */
export class Pathfinder {
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  /** The number of the search that last reached each tile, which saves clearing `depth`. */
  private readonly seen: Int32Array;
  private readonly depth: Int32Array;
  private readonly queue: Int32Array;
  private readonly detours: Int32Array;
  private search = 0;

  constructor(puzzle: Puzzle, budget: Budget) {
    const tiles = puzzle.walls.length;
    this.puzzle = puzzle;
    this.budget = budget;
    this.seen = new Int32Array(tiles);
    this.depth = new Int32Array(tiles);
    this.queue = new Int32Array(tiles);
    this.detours = new Int32Array(tiles);
  }

  /** Meets the stops in order of their distance from `source`, until `meet` returns true. */
  flood(source: number, meet: (stop: number, distance: number) => boolean): void {
    const { seen, depth, queue } = this;
    const { walls, steps, door, stopAt } = this.puzzle;
    const search = this.begin(source);
    let queued = 1;
    for (let head = 0; head < queued; head++) {
      const tile = queue[head]!;
      if (stopAt[tile]! >= 0 && meet(stopAt[tile]!, depth[tile]!)) break;
      if (tile === door && head > 0) continue;
      for (let direction = 0; direction < 4; direction++) {
        const next = tile + steps[direction]!;
        if (walls[next] || seen[next] === search) continue;
        seen[next] = search;
        depth[next] = depth[tile]! + 1;
        queue[queued++] = next;
      }
    }
    this.budget.spend(WORK.floodedTile * queued);
  }

  /**
   * The distance between two tiles, or `FAR` if it is over `limit`. This is A*: a step either keeps the estimate or
   * adds 2 to it, so two stacks do the work of a heap.
   */
  distance(source: number, target: number, limit = FAR): number {
    const { seen, depth } = this;
    const { width, walls, steps, door } = this.puzzle;
    const targetX = target % width;
    const targetY = (target - targetX) / width;
    const search = this.begin(source);
    let { queue: open, detours } = this;
    let estimate = Math.abs((source % width) - targetX) + Math.abs(Math.floor(source / width) - targetY);
    for (let opened = 1; opened > 0 && estimate <= limit; estimate += 2) {
      let postponed = 0;
      while (opened > 0) {
        const tile = open[--opened]!;
        this.budget.spend(WORK.searchedTile);
        if (tile === target) return depth[tile]!;
        const right = targetX - (tile % width);
        const down = targetY - ((tile / width) | 0);
        const overtaken = depth[tile]! + Math.abs(right) + Math.abs(down) < estimate;
        if (overtaken || (tile === door && tile !== source)) continue;
        const nearer = (down < 0 ? 1 : down > 0 ? 4 : 0) | (right > 0 ? 2 : right < 0 ? 8 : 0);
        for (let direction = 0; direction < 4; direction++) {
          const next = tile + steps[direction]!;
          if (walls[next] || (seen[next] === search && depth[next]! <= depth[tile]! + 1)) continue;
          seen[next] = search;
          depth[next] = depth[tile]! + 1;
          if (nearer & (1 << direction)) open[opened++] = next;
          else detours[postponed++] = next;
        }
      }
      [open, detours, opened] = [detours, open, postponed];
    }
    return FAR;
  }

  /** The direction of a step from `tile` towards the source of the latest search, which must have reached it. */
  stepBack(tile: number): number {
    const { seen, depth } = this;
    const { steps, door } = this.puzzle;
    for (let direction = 0; direction < 3; direction++) {
      const next = tile + steps[direction]!;
      const leadsBack = seen[next] === this.search && depth[next] === depth[tile]! - 1;
      if (leadsBack && (next !== door || depth[next] === 0)) return direction;
    }
    return 3;
  }

  private begin(source: number): number {
    this.queue[0] = source;
    this.depth[source] = 0;
    return (this.seen[source] = ++this.search);
  }
}
