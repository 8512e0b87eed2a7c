import type { Level } from '../rules/v1/level';
import { positionAfter } from './route';
import { solve } from './solver/solve';

const BUDGET_PER_PROBE_MS = 500;

/**
 * The first move of a walk after which `par` was out of reach, counted from 1. Null if the walk made par, or if the
 * solver could not tell in time. Moves that are lost stay lost, so the place can be found by halving.
 */
export function firstLostMove(level: Level, tiles: readonly number[], par: number, now: () => number): number | null {
  let onPar = 0;
  let lost = tiles.length - 1;
  if (lost <= par) return null;
  while (lost - onPar > 1) {
    const move = (onPar + lost) >> 1;
    const from = positionAfter(level, tiles.slice(0, move + 1));
    const rest = solve(level, { budgetMs: BUDGET_PER_PROBE_MS, now, from });
    if (move + rest.moves <= par) onPar = move;
    else if (move + rest.lowerBound > par) lost = move;
    else return null;
  }
  return lost;
}
