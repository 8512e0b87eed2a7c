import { type Direction, DIRECTIONS, neighbour } from '../../../core/direction';
import { distancesTo, downhill } from '../rules/distances';
import { type Bot, type MazeOutline, isOpen } from './bot';
import { floodFill } from './flood-fill';

/** As contests count it, in half cells: beyond two cells, a straight costs half. */
const straightCost = (tiles: number): number => (tiles <= 4 ? 2 * tiles : tiles + 4) / 2;
const TURN_COST = 2;

/** What a mouse has learnt. It knows that posts and the border are walls, and hopes that all else is open. */
class KnownMaze {
  readonly open: Uint8Array;
  private readonly stoodOn: Uint8Array;

  constructor(private readonly briefing: MazeOutline) {
    const { width, height } = briefing;
    this.stoodOn = new Uint8Array(width * height);
    this.open = this.stoodOn.map((_, tile) => {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      return Number((x % 2 === 1 || y % 2 === 1) && x > 0 && y > 0 && x < width - 1 && y < height - 1);
    });
    // An exit in the bottom row may lie under a border two tiles thick.
    for (const goal of briefing.goals) this.open[goal] = this.open[goal - width] = 1;
  }

  note(tile: number, openings: number): void {
    this.stoodOn[tile] = 1;
    for (const way of DIRECTIONS) this.open[neighbour(tile, way, this.briefing.width)] = Number(isOpen(openings, way));
  }

  /** A shortest way that may be open, less its first tile. */
  way(from: number, targets: readonly number[]): number[] {
    const { width } = this.briefing;
    return downhill(distancesTo({ width, open: this.open }, targets), width, from).slice(1);
  }

  /** The unknown tiles on the shortest way that could exist. */
  doubts(start: number): number[] {
    return this.way(start, this.briefing.goals).filter((tile) => !this.stoodOn[tile]);
  }

  /** The cheapest way over the tiles that it has stood on, in straights and turns. */
  fastRun(start: number): number[] {
    const { width, goals } = this.briefing;
    const settled = new Set<number>();
    const runs: ({ tile: number; before: number[] }[] | undefined)[] = [[{ tile: start, before: [] }]];
    for (const [cost, ofThisCost] of runs.entries()) {
      for (const { tile, before } of ofThisCost ?? []) {
        if (goals.includes(tile)) return before;
        if (settled.has(tile)) continue;
        settled.add(tile);
        for (const way of DIRECTIONS) {
          const straight: number[] = [];
          for (let next = neighbour(tile, way, width); this.stoodOn[next]; next = neighbour(next, way, width)) {
            straight.push(next);
            const total = cost + 2 * (straightCost(straight.length) + TURN_COST);
            if (!settled.has(next)) (runs[total] ??= []).push({ tile: next, before: [...before, ...straight] });
          }
        }
      }
    }
    return [];
  }
}

/** Finds a goal, looks on until no shorter way can exist, goes back to the start, and makes a fast run. */
export function explorer(briefing: MazeOutline): Bot {
  const { width, goals } = briefing;
  const known = new KnownMaze(briefing);
  const seek = floodFill(briefing, { walls: known.open.map((open) => 1 - open), keepsStraight: true });
  let phase: 'seeking' | 'surveying' | 'running' = 'seeking';
  let start: number | undefined;
  let plan: number[] = [];

  return (tile, facing, openings): Direction | null => {
    start ??= tile;
    known.note(tile, openings);
    if (phase === 'seeking' && !goals.includes(tile)) return seek(tile, facing, openings);
    if (phase !== 'running' && !known.open[plan[0] ?? -1]) {
      const doubts = known.doubts(start);
      phase = doubts.length === 0 && tile === start ? 'running' : 'surveying';
      plan = phase === 'running' ? known.fastRun(start) : known.way(tile, doubts.length > 0 ? doubts : [start]);
    }
    const next = plan.shift();
    return DIRECTIONS.find((way) => neighbour(tile, way, width) === next) ?? null;
  };
}
