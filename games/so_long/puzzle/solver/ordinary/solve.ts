import type { OrdinaryLevel } from '../../rules/ordinary-level';
import { Bounds } from '../search/bounds';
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

export interface SolveOptions {
  /** May be `Infinity`. A first route is found however small it is. */
  budgetMs: number;
  now: () => number;
  /** Solves from the middle of a run. */
  from?: Position;
  onProgress?: (best: { moves: number; lowerBound: number }) => void;
}

/** The shortest winning route that can be found within the budget, and a bound on all the others. */
export function solve(level: OrdinaryLevel, { budgetMs, now, from, onProgress }: SolveOptions): Solution {
  const began = now();
  const position = from ?? { tile: level.start, taken: new Uint8Array(level.gems.length) };
  const puzzle = buildPuzzle(level, position);
  const pathfinder = new Pathfinder(puzzle);
  const first = nearestFirst(puzzle, pathfinder);
  // Tracing the final route covers about the same ground as finding the first, so time is kept back for it.
  const deadline = began + budgetMs - 1.5 * (now() - began);
  const bounds = new Bounds(
    first,
    () => now() >= deadline,
    ({ plan, bound }) => onProgress?.({ moves: plan.length + puzzle.spurMoves, lowerBound: bound + puzzle.spurMoves }),
  );

  bounds.raise(puzzle.stops.length === 2 ? first.length : colourBound(puzzle));
  if (!bounds.isSettled()) bounds.raise(spanningTreeBound(puzzle, bounds.expired));
  if (!bounds.isSettled()) narrow(puzzle, pathfinder, bounds);

  const route = spellRoute(level, position, puzzle, traceRoute(puzzle, pathfinder, bounds.plan.order));
  const lowerBound = bounds.bound + puzzle.spurMoves;
  return { moves: route.length, route, lowerBound, optimal: route.length === lowerBound };
}
