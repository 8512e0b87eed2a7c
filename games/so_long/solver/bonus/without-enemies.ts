import { type Level, reachable } from '../../puzzle/rules/ordinary-level';
import { type BonusLevel, GROUND, THING } from '../../puzzle/rules/level';
import type { Situation } from '../../puzzle/rules/turn';
import { solve } from '../ordinary/solve';

/** With more, solving for each would take longer than it helps. */
const MOST_EXITS = 12;

export interface Relaxed {
  /** The shortest first. Each wins unless an enemy is in its way. */
  readonly routes: readonly string[];
  /** Infinite where nothing wins even so. */
  readonly lowerBound: number;
}

/** The ordinary map in which only this exit counts, with traps as walls. Null if that one cannot be won. */
function ordinaryLevel(level: BonusLevel, from: Situation, exit: number): Level | null {
  const isShut = (tile: number): boolean => level.ground[tile] === GROUND.exit && tile !== exit && !level.hatch;
  const walls = level.walls.map((wall, tile) => Number(wall === 1 || from.things[tile] === THING.trap || isShut(tile)));
  const ordinary = { ...level, walls, exit, start: from.tile };
  const reached = reachable(ordinary, { crossExit: level.hatch });
  if (!reached[exit] || level.gems.some((tile) => from.things[tile] === THING.gem && !reached[tile])) return null;
  return ordinary;
}

/** Enemies only ever make a route longer, so the ordinary solver gives a bound. Null for a map with tiles that it lacks. */
export function solveWithoutEnemies(
  level: BonusLevel,
  from: Situation,
  budgetMs: number,
  now: () => number,
): Relaxed | null {
  const hasMore = [THING.gate, THING.box].some((thing) => from.things.includes(thing)) || level.portals.length > 0;
  if (hasMore || level.ground.includes(GROUND.ice) || level.exits.length > MOST_EXITS) return null;
  const deadline = now() + budgetMs;
  const position = {
    tile: from.tile,
    taken: Uint8Array.from(level.gems, (tile) => Number(from.things[tile] !== THING.gem)),
  };
  const levels = level.exits.flatMap((exit) => ordinaryLevel(level, from, exit) ?? []);
  const solutions = levels.map((ordinary, index) =>
    solve(ordinary, { budgetMs: (deadline - now()) / (levels.length - index), now, from: position }),
  );
  return {
    routes: solutions.map(({ route }) => route).sort((one, other) => one.length - other.length),
    lowerBound: Math.min(...solutions.map(({ lowerBound }) => lowerBound)),
  };
}
