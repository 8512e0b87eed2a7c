import type { Level } from '../../rules/level';
import { measureDistances } from './distances';
import { nearestFirst } from './nearest-first';
import { Pathfinder } from './pathfinder';
import { buildPuzzle, type Position } from './puzzle';
import { colourBound, spanningTreeBound } from './quick-bounds';
import { spellRoute, traceRoute } from './route';
import { bestBySubsets } from './subsets';

export interface Solution {
  moves: number;
  /** Letters from `UDLR`. */
  route: string;
  lowerBound: number;
  optimal: boolean;
}

export interface SolveOptions {
  budgetMs: number;
  now: () => number;
  from?: Position;
  onProgress?: (best: { moves: number; lowerBound: number }) => void;
}

export function solve(level: Level, options: SolveOptions): Solution {
  const deadline = options.now() + options.budgetMs;
  const from = options.from ?? { tile: level.start, taken: new Uint8Array(level.gems.length) };
  const puzzle = buildPuzzle(level, from);
  const pathfinder = new Pathfinder(puzzle);
  const table = puzzle.stops.length <= 18 && measureDistances(puzzle, pathfinder, () => options.now() >= deadline);
  const plan = table ? bestBySubsets(table) : nearestFirst(puzzle, pathfinder);
  const bound = table ? plan.length : Math.max(colourBound(puzzle), spanningTreeBound(puzzle));
  const lowerBound = puzzle.spurMoves + bound + ((plan.length - bound) & 1);
  const route = spellRoute(level, from, puzzle, traceRoute(puzzle, pathfinder, plan.order));
  options.onProgress?.({ moves: route.length, lowerBound });
  return { moves: route.length, route, lowerBound, optimal: route.length === lowerBound };
}
