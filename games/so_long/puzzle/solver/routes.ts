import { MAX_TICKS, type Setup } from '../../../core/game';
import { playLog, Playthrough } from '../../../core/playthrough';
import { Problem } from '../../../core/problem';
import { type Level, throughPortal } from '../rules/level';
import { type Leg, playRoute, routeWalker, trailRoute } from '../rules/route';
import { soLongRules } from '../rules/rules';
import { type Situation, STAY } from '../rules/turn';
import type { Goal } from './bonus/progress';
import { solveBonus } from './bonus/solve-bonus';
import { type SearchResult, solve } from './ordinary/solve';
import { Budget, type Limits } from './search/budget';
import { positionOf } from './search/puzzle';

export interface RouteSearch extends Limits, Goal {
  /** Solves what is left once this route has been walked. */
  readonly after?: string;
}

/** What can be worked out about one map, under one revision. A route has a letter for each move. */
export interface MapRoutes {
  solve(search?: RouteSearch): SearchResult;
  canWalk(route: string): boolean;
  wins(route: string): boolean;
  /** Each move of a route that can be walked. */
  legs(route: string): Leg[];
  /** The moves of a run that count: those that were not undone. */
  walked(inputs: Uint8Array): string;
  /** A log that walks the route as fast as the rules allow. */
  inputsFor(route: string): Uint8Array;
}

function solveFrom(level: Level, from: Situation, options: Limits & Goal): SearchResult {
  if (level.canWait) return solveBonus(level, { ...options, from });
  const ordinary = { ...level, exit: level.exits[0]! };
  const search = { ...options, from: positionOf(level, from) };
  return { ...Budget.within(options, (budget) => solve(ordinary, budget, search)), winnable: true };
}

/** Throws a Problem for a setup that cannot be played. */
export function routesOf(setup: Setup): MapRoutes {
  if (setup.game !== 'so_long') throw new Problem('invalid-setup');
  const level = soLongRules.load(setup);
  const walk = (route: string): NonNullable<ReturnType<typeof playRoute>> => {
    const played = playRoute(level, route);
    if (!played) throw new Problem('invalid-inputs');
    return played;
  };
  return {
    solve: ({ after = '', ...options } = {}) => solveFrom(level, walk(after).situation, options),
    canWalk: (route) => playRoute(level, route) !== null,
    wins: (route) => playRoute(level, route)?.situation.fate === 'won',
    legs: (route) =>
      walk(route).turns.map(({ move, from, entered }) => ({
        from,
        entered,
        to: move === STAY ? from : throughPortal(level, entered),
      })),
    walked: (inputs) => trailRoute(playLog(soLongRules, setup, inputs).state),
    inputsFor(route) {
      const playthrough = new Playthrough(soLongRules, setup, routeWalker(route), level);
      playthrough.skipTo(MAX_TICKS);
      return playthrough.log.toBytes();
    },
  };
}
