import type { Leg } from '../rules/route';
import type { MapRoutes } from './routes';

const BUDGET_PER_PROBE_MS = 500;
const HINT_BUDGET_MS = 400;
/** For a position where the first search found neither a route nor that there is none. */
const SECOND_HINT_BUDGET_MS = 4000;
const MOVES_SHOWN = 8;

/** The next moves of the best route that could be found. There are none unless `winnable` is true. */
export interface Hint {
  readonly winnable: boolean | null;
  readonly route: string;
  readonly legs: readonly Leg[];
}

export function hintAfter(routes: MapRoutes, after: string, now: () => number): Hint {
  let found = routes.solve({ budgetMs: HINT_BUDGET_MS, now, after });
  if (found.winnable === null) found = routes.solve({ budgetMs: SECOND_HINT_BUDGET_MS, now, after });
  const route = found.route?.slice(0, MOVES_SHOWN) ?? '';
  return { winnable: found.winnable, route, legs: routes.legs(after + route).slice(after.length) };
}

/**
 * The first move of a route after which `par` was out of reach, counted from 1. Null if the route made par, or if the
 * solver could not tell in time. Once out of reach it stays so, which allows a binary search.
 */
export function firstLostMove(routes: MapRoutes, route: string, par: number, now: () => number): number | null {
  let onPar = 0;
  let lost = route.length;
  if (lost <= par) return null;
  while (lost - onPar > 1) {
    const move = (onPar + lost) >> 1;
    const rest = routes.solve({ budgetMs: BUDGET_PER_PROBE_MS, now, after: route.slice(0, move) });
    if (rest.winnable && move + rest.moves <= par) onPar = move;
    else if (move + (rest.lowerBound ?? Infinity) > par) lost = move;
    else return null;
  }
  return lost;
}
