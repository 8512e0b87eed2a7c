import { type OrdinaryLevel, reachable } from '../../../rules/ordinary-level';
import type { Level } from '../../../rules/level';
import { GROUND, THING } from '../../../../shared/pieces';
import type { Situation } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import { positionOf } from '../../search/puzzle';
import { solve } from '../../ordinary/solve';

/** With more, solving for each would take longer than it helps. */
const MOST_EXITS = 12;

export interface Relaxed {
  /** One for each exit, the shortest first. Each route wins unless an enemy is in its way. */
  readonly solutions: readonly { readonly ordinary: OrdinaryLevel; readonly route: string }[];
  /** Infinite where nothing wins even so. */
  readonly lowerBound: number;
}

/** The ordinary map in which only this exit counts, with traps as walls. Null if that one cannot be won. */
function ordinaryLevel(level: Level, from: Situation, exit: number): OrdinaryLevel | null {
  const isShut = (tile: number): boolean => level.ground[tile] === GROUND.exit && tile !== exit && !level.hatch;
  const walls = level.walls.map((wall, tile) => Number(wall === 1 || from.things[tile] === THING.trap || isShut(tile)));
  const ordinary = { ...level, walls, exit, start: from.tile };
  const reached = reachable(ordinary, { crossExit: level.hatch });
  if (!reached[exit] || level.gems.some((tile) => from.things[tile] === THING.gem && !reached[tile])) return null;
  return ordinary;
}

/** Enemies only ever make a route longer, so the ordinary solver gives a bound. Null for a map with tiles that it lacks. */
export function solveWithoutEnemies(level: Level, from: Situation, budget: Budget): Relaxed | null {
  const hasMore = [THING.gate, THING.box].some((thing) => from.things.includes(thing)) || level.portals.length > 0;
  if (hasMore || level.ground.includes(GROUND.ice) || level.exits.length > MOST_EXITS) return null;
  const position = positionOf(level, from);
  const levels = level.exits.flatMap((exit) => ordinaryLevel(level, from, exit) ?? []);
  const solutions = levels.map((ordinary, index) => ({
    ordinary,
    ...budget.withShare(1 / (levels.length - index), (part) => solve(ordinary, part, { from: position })),
  }));
  return {
    solutions: solutions.sort((one, other) => one.moves - other.moves),
    lowerBound: Math.min(...solutions.map(({ lowerBound }) => lowerBound)),
  };
}
