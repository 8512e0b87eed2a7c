import { MAX_TICKS, type Setup } from '../../core/game';
import { playLog, Playthrough } from '../../core/playthrough';
import { Problem } from '../../core/problem';
import type { Leg } from '../puzzle/rules/play';
import { soLongRules } from '../puzzle/rules/ordinary-rules';
import { throughPortal } from '../puzzle/rules/level';
import { bonusRules } from '../puzzle/rules/rules';
import { STAY } from '../puzzle/rules/turn';
import { playRoute, spellTurns } from './bonus/moves';
import { solveBonus } from './bonus/solve-bonus';
import { canWalk, positionAfter, routeTiles, routeWalker, routeWins, trailRoute } from '../puzzle/rules/route';
import { type SearchResult, solve, type SolveOptions } from './ordinary/solve';

export interface RouteSearch extends Omit<SolveOptions, 'from'> {
  /** Solves what is left once this route has been walked. */
  readonly after?: string;
}

/** What can be worked out about one map, under one version of the rules. A route has a letter for each move. */
export interface MapRoutes {
  solve(search: RouteSearch): SearchResult;
  canWalk(route: string): boolean;
  wins(route: string): boolean;
  /** Each move of a route that can be walked. */
  legs(route: string): Leg[];
  /** The moves of a run that count: those that were not undone. */
  walked(inputs: Uint8Array): string;
  /** A log that walks the route as fast as the rules allow. */
  inputsFor(route: string): Uint8Array;
}

function logOf(walk: Playthrough): Uint8Array {
  walk.skipTo(MAX_TICKS);
  return walk.log.toBytes();
}

function ordinaryRoutes(setup: Setup): MapRoutes {
  const level = soLongRules.load(setup);
  const tiles = (route: string): number[] => routeTiles(level, level.start, route);
  const requireWalkable = (route: string): string => {
    if (!canWalk(level, route)) throw new Problem('invalid-inputs');
    return route;
  };
  return {
    legs(route) {
      const passed = tiles(route);
      return passed.slice(1).map((to, move) => ({ from: passed[move]!, entered: to, to }));
    },
    solve: ({ after = '', ...options }) => ({
      ...solve(level, { ...options, from: positionAfter(level, tiles(requireWalkable(after))) }),
      winnable: true,
    }),
    canWalk: (route) => canWalk(level, route),
    wins: (route) => routeWins(level, route),
    walked: (inputs) => trailRoute(playLog(soLongRules, setup, inputs).state),
    inputsFor: (route) => logOf(new Playthrough(soLongRules, setup, routeWalker(route), level)),
  };
}

function bonusRoutes(setup: Setup): MapRoutes {
  const level = bonusRules.load(setup);
  const walk = (route: string): NonNullable<ReturnType<typeof playRoute>> => {
    const played = playRoute(level, route);
    if (!played) throw new Problem('invalid-inputs');
    return played;
  };
  return {
    solve: ({ after = '', ...options }) => solveBonus(level, { ...options, from: walk(after).situation }),
    canWalk: (route) => playRoute(level, route) !== null,
    wins: (route) => playRoute(level, route)?.situation.fate === 'won',
    legs: (route) =>
      walk(route).turns.map(({ move, from, entered }) => ({
        from,
        entered,
        to: move === STAY ? from : throughPortal(level, entered),
      })),
    walked: (inputs) => spellTurns(playLog(bonusRules, setup, inputs).state.trail),
    inputsFor: (route) => logOf(new Playthrough(bonusRules, setup, routeWalker(route), level)),
  };
}

const BY_VERSION: Readonly<Record<number, (setup: Setup) => MapRoutes>> = { 1: ordinaryRoutes, 2: bonusRoutes };

/** Throws a Problem for a setup that cannot be played. */
export function routesOf(setup: Setup): MapRoutes {
  const routes = setup.game === 'so_long' && BY_VERSION[setup.rulesVersion];
  if (!routes) throw new Problem('invalid-setup');
  return routes(setup);
}
