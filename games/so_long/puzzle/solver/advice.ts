import type { Leg } from '../rules/route';
import type { MapRoutes } from './routes';

const BUDGET_PER_PROBE_MS = 500;
const MOVES_SHOWN = 8;

/** The next moves of the best route that could be found. There are none unless `winnable` is true. */
export interface Hint {
  readonly winnable: boolean | null;
  readonly route: string;
  readonly legs: readonly Leg[];
  /** From the start to the win. */
  readonly wholeRoute: string | null;
}

/** `best` is the route that medals go by. A hero who is on it is led along it, with no search. */
export function hintAfter(routes: MapRoutes, after: string, best?: string): Hint {
  const { winnable, route: rest } = best?.startsWith(after)
    ? { winnable: true, route: best.slice(after.length) }
    : routes.solve({ after });
  const route = rest?.slice(0, MOVES_SHOWN) ?? '';
  return {
    winnable,
    route,
    legs: routes.legs(after + route).slice(after.length),
    wholeRoute: rest === null ? null : after + rest,
  };
}

/**
 * The first move of a route after which `par` was out of reach, counted from 1. Null if the route made par, or if the
 * solver could not tell within its budget. Once out of reach it stays so, which allows a binary search.
 */
export function firstLostMove(routes: MapRoutes, route: string, par: number): number | null {
  let onPar = 0;
  let lost = route.length;
  if (lost <= par) return null;
  while (lost - onPar > 1) {
    const move = (onPar + lost) >> 1;
    const rest = routes.solve({ budgetMs: BUDGET_PER_PROBE_MS, after: route.slice(0, move) });
    if (rest.winnable && move + rest.moves <= par) onPar = move;
    else if (move + (rest.lowerBound ?? Infinity) > par) lost = move;
    else return null;
  }
  return lost;
}
