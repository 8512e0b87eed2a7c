import {
  type Direction,
  DIRECTIONS,
  DOWN,
  LEFT,
  neighbour,
  RIGHT,
  STEP_X,
  STEP_Y,
  turn,
  UP,
} from '../../../core/direction';
import { crowFlies, isOpen, type Bot, type MazeOutline } from './bot';

/** The last is tried first, so of equally short ways a plan takes the one that keeps to the right and down. */
const STACKING_ORDER = [UP, LEFT, DOWN, RIGHT] as const;

/** For each way in, an order that tries straight on first. */
const STRAIGHT_FIRST = DIRECTIONS.map((ahead) => [2, -1, 1, 0].map((quarters) => turn(ahead, quarters)));

/**
 * Finds shortest ways to a goal, taking every tile for open until it is known to be a wall.
 * Flooding the whole grid at each wall would be slow, so this is Adaptive A*: each search leaves better estimates
 * of the distance to a goal, which keep the next one out of the places that led nowhere.
 */
class Planner {
  /** Never more than the true distance, because walls are only ever added. */
  private readonly estimates: Int32Array;
  private readonly costs: Int32Array;
  private readonly enteredBy: Uint8Array;
  /** The number of the last search that reached each tile, which saves clearing `costs`. */
  private readonly reachedIn: Int32Array;
  private search = 0;

  constructor(
    private readonly briefing: MazeOutline,
    private readonly walls: Uint8Array,
    private readonly keepsStraight: boolean,
  ) {
    const { width, height, goals } = briefing;
    const tiles = width * height;
    this.costs = new Int32Array(tiles);
    this.enteredBy = new Uint8Array(tiles);
    this.reachedIn = new Int32Array(tiles);
    this.estimates = new Int32Array(tiles).map((_, tile) => crowFlies(tile, goals, width));
  }

  /** The steps from `origin` to a goal, the first one last. None where every goal is walled off. */
  plan(origin: number, facing: Direction): Direction[] {
    this.enteredBy[origin] = facing;
    const { width } = this.briefing;
    const explored = this.explore(origin);
    const exit = explored.at(-1)!;
    if (!this.briefing.goals.includes(exit)) return [];
    for (const tile of explored) this.estimates[tile] = this.costs[exit]! - this.costs[tile]!;
    const steps: Direction[] = [];
    for (let tile = exit; tile !== origin;) {
      const way = this.enteredBy[tile] as Direction;
      steps.push(way);
      tile = neighbour(tile, turn(way, 2), width);
    }
    return steps;
  }

  /** Searches until it reaches a goal, and returns the tiles that it looked at, in order. */
  private explore(origin: number): number[] {
    const { walls, estimates, costs, enteredBy, reachedIn } = this;
    const { width, height } = this.briefing;
    const search = ++this.search;
    const explored: number[] = [];
    // A step changes the estimate by exactly one, so a way stays as promising or gets two steps worse.
    // Two stacks therefore do the work of a priority queue.
    let best = [origin];
    let worse: number[] = [];
    costs[origin] = 0;
    reachedIn[origin] = search;
    for (let tile = best.pop(); tile !== undefined; tile = best.pop()) {
      explored.push(tile);
      if (estimates[tile] === 0) break;
      const cost = costs[tile]! + 1;
      const column = tile % width;
      const row = (tile - column) / width;
      for (const way of this.keepsStraight ? STRAIGHT_FIRST[enteredBy[tile]!]! : STACKING_ORDER) {
        const x = column + STEP_X[way];
        const y = row + STEP_Y[way];
        if (x < 0 || y < 0 || x >= width || y >= height) continue;
        const next = y * width + x;
        if (walls[next] || (reachedIn[next] === search && costs[next]! <= cost)) continue;
        reachedIn[next] = search;
        costs[next] = cost;
        enteredBy[next] = way;
        (estimates[next]! < estimates[tile]! ? best : worse).push(next);
      }
      if (best.length === 0) [best, worse] = [worse, best];
    }
    return explored;
  }
}

interface Habits {
  /** Those that it knows of before it sets out. */
  readonly walls?: Uint8Array;
  /** Of equally short ways, it takes the one that goes straight on. */
  readonly keepsStraight?: boolean;
}

export function floodFill(briefing: MazeOutline, habits: Habits = {}): Bot {
  const { walls = new Uint8Array(briefing.width * briefing.height), keepsStraight = false } = habits;
  const planner = new Planner(briefing, walls, keepsStraight);
  let plan: Direction[] = [];
  return (tile, facing, openings) => {
    for (const way of DIRECTIONS) if (!isOpen(openings, way)) walls[neighbour(tile, way, briefing.width)] = 1;
    // A new wall beside the plan leaves it a shortest way. Only one across it calls for another.
    if (plan.length === 0 || !isOpen(openings, plan.at(-1)!)) plan = planner.plan(tile, facing);
    return plan.pop() ?? null;
  };
}
