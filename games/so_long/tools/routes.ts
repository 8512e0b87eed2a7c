import { MAX_TICKS, type Setup } from '../../core/game';
import { playLog, Playthrough } from '../../core/playthrough';
import { Problem } from '../../core/problem';
import { soLongRules } from '../rules/v1/rules';
import { firstLostMove } from './review';
import { canWalk, positionAfter, routeTiles, routeWalker, routeWins, trailRoute } from './route';
import { type Solution, solve, type SolveOptions } from './solver/solve';

export interface RouteSearch extends Omit<SolveOptions, 'from'> {
  /** Solves what is left once this route has been walked. */
  readonly after?: string;
}

/** What can be worked out about one map, under one version of the rules. A route has a letter for each move. */
export interface MapRoutes {
  solve(search: RouteSearch): Solution;
  wins(route: string): boolean;
  /** Where the hero stands at the start and after each move. */
  tiles(route: string): number[];
  /** The moves of a run that count: those that were not undone. */
  walked(inputs: Uint8Array): string;
  /** A log that walks the route as fast as the rules allow. */
  inputsFor(route: string): Uint8Array;
  /** Counted from 1. Null if the route made par, or if the solver could not tell in time. */
  firstLostMove(route: string, par: number, now: () => number): number | null;
}

function ordinaryRoutes(setup: Setup): MapRoutes {
  const level = soLongRules.load(setup);
  const tiles = (route: string): number[] => routeTiles(level, level.start, route);
  const requireWalkable = (route: string): string => {
    if (!canWalk(level, route)) throw new Problem('invalid-inputs');
    return route;
  };
  return {
    tiles,
    solve: ({ after = '', ...options }) =>
      solve(level, { ...options, from: positionAfter(level, tiles(requireWalkable(after))) }),
    wins: (route) => routeWins(level, route),
    walked: (inputs) => trailRoute(playLog(soLongRules, setup, inputs).state),
    inputsFor(route) {
      const walk = new Playthrough(soLongRules, setup, routeWalker(route), level);
      walk.skipTo(MAX_TICKS);
      return walk.log.toBytes();
    },
    firstLostMove: (route, par, now) => firstLostMove(level, tiles(route), par, now),
  };
}

const BY_VERSION: Readonly<Record<number, (setup: Setup) => MapRoutes>> = { 1: ordinaryRoutes };

/** Throws a Problem for a setup that cannot be played. */
export function routesOf(setup: Setup): MapRoutes {
  const routes = setup.game === 'so_long' && BY_VERSION[setup.rulesVersion];
  if (!routes) throw new Problem('invalid-setup');
  return routes(setup);
}
