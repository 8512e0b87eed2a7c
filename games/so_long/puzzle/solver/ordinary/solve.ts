import type { OrdinaryLevel } from '../../rules/ordinary-level';
import { Bounds } from '../search/bounds';
import type { Budget } from '../search/budget';
import { nearestFirst } from '../search/nearest-first';
import { Pathfinder } from '../search/pathfinder';
import { buildPuzzle, type Position } from '../search/puzzle';
import { colourBound, spanningTreeBound } from '../search/quick-bounds';
import { spellRoute, traceRoute } from './route';
import { narrow } from './strategy';

export interface Solution {
  moves: number;
  /** Letters from `UDLR`. */
  route: string;
  /** No route wins in fewer moves. */
  lowerBound: number;
  optimal: boolean;
}

/** On a bonus map a search may end without a route: `winnable` is false once it has proven that there is none. */
export type SearchResult =
  | (Solution & { winnable: true })
  | { moves: null; route: null; lowerBound: number | null; optimal: false; winnable: false | null };

export type ProgressReport = (best: Pick<Solution, 'moves' | 'lowerBound'>) => void;

export interface SolveOptions {
  /** Solves from the middle of a run. */
  from?: Position;
  onProgress?: ProgressReport;
}

/** Setting up goes over every tile a few times. */
const WORK_PER_TILE = 40;

/** The shortest winning route that can be found within the budget, and a bound on all the others. A first route is found however small it is. */
export function solve(level: OrdinaryLevel, budget: Budget, { from, onProgress }: SolveOptions = {}): Solution {
  const position = from ?? { tile: level.start, taken: new Uint8Array(level.gems.length) };
  const puzzle = buildPuzzle(level, position);
  const pathfinder = new Pathfinder(puzzle, budget);
  const first = nearestFirst(puzzle, pathfinder);
  budget.spend(WORK_PER_TILE * level.walls.length);
  // Tracing the final route covers about the same ground as finding the first.
  budget.keepBack(1.5);
  const bounds = new Bounds(first, budget, ({ plan, bound }) =>
    onProgress?.({ moves: plan.length + puzzle.spurMoves, lowerBound: bound + puzzle.spurMoves }),
  );

  bounds.raise(puzzle.stops.length === 2 ? first.length : colourBound(puzzle));
  if (!bounds.isSettled()) bounds.raise(spanningTreeBound(puzzle, budget));
  if (!bounds.isSettled()) narrow(puzzle, pathfinder, bounds);

  const route = spellRoute(level, position, puzzle, traceRoute(puzzle, pathfinder, bounds.plan.order));
  const lowerBound = bounds.bound + puzzle.spurMoves;
  return { moves: route.length, route, lowerBound, optimal: route.length === lowerBound };
}
