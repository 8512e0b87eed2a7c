import type { Setup } from '../../../core/game';
import type { Strength } from '../../../core/match';
import { nextInt, type Random, seedRandom, shuffle } from '../../../core/random';
import { MOVE_LETTERS } from '../rules/route';
import { type MapRoutes, routesOf } from '../solver/routes';
import { DEFAULT_BUDGET_MS } from '../solver/search/budget';

/** The moves that a bot means to waste, as a share of the best route that it can find. */
const WASTE: Readonly<Record<Strength, number>> = { weak: 0.45, average: 0.15, strong: 0 };
const MOST_WRONG_TURNS = 16;
const LONGEST_WRONG_TURN = 6;
/** The players wait for these searches. Each wrong turn costs a first route, which takes long on a large map. */
const BUDGET_MS = { best: 300, afterWrongTurn: 50 };
const TILES_FOR_WRONG_TURNS = 400_000;

function finish(routes: MapRoutes, after: string, budgetMs: number): string | null {
  const { route } = routes.solve({ after, budgetMs });
  return route === null ? null : after + route;
}

/** Leaves `route` after `moves`, and walks on for up to `length` steps without turning back. */
function wrongTurn(routes: MapRoutes, route: string, moves: number, length: number, random: Random): string {
  let walked = route.slice(0, moves);
  let shunned = route[moves];
  for (let step = 0; step < length; step++) {
    const ways = shuffle(random, MOVE_LETTERS.split('')).filter((letter) => letter !== shunned);
    const way = ways.find((letter) => routes.canWalk(walked + letter));
    if (!way) break;
    walked += way;
    shunned = MOVE_LETTERS[(MOVE_LETTERS.indexOf(way) + 2) % 4];
  }
  return walked;
}

/** A winning route with the wrong turns of a player of that strength. Empty where none was found. */
export function botRoute({ setup, strength }: { setup: Setup; strength: Strength }): string {
  const routes = routesOf(setup);
  const level = setup.level ?? '';
  const mostTurns = Math.min(MOST_WRONG_TURNS, Math.ceil(TILES_FOR_WRONG_TURNS / level.length));
  const random = seedRandom(level, `match bot ${strength}`);
  const best = finish(routes, '', BUDGET_MS.best) ?? finish(routes, '', DEFAULT_BUDGET_MS) ?? '';
  const spare = Math.round(best.length * WASTE[strength]);
  let route = best;
  let settled = 0;
  for (let turns = 0; turns < mostTurns; turns++) {
    const toWaste = best.length + spare - route.length;
    if (toWaste <= 0 || settled >= route.length - 1) break;
    const moves = settled + nextInt(random, (route.length - settled) / 4);
    const astray = wrongTurn(routes, route, moves, Math.min(LONGEST_WRONG_TURN, Math.ceil(toWaste / 2)), random);
    const longer = routes.wins(astray) ? null : finish(routes, astray, BUDGET_MS.afterWrongTurn);
    if (longer === null || longer.length <= route.length || longer.length > best.length + 1.5 * spare + 1) continue;
    route = longer;
    settled = astray.length;
  }
  return route;
}
