import { type Direction, directionInput, neighbour } from '../../../core/direction';
import type { InputSource } from '../../../core/input';
import { type AnyState, isBonusState } from './play';
import { type Level, NO_GEM } from './ordinary-level';
import { isReady, trailDirection } from './ordinary-rules';
import { WAIT } from './rules';
import { spellTurns } from '../../solver/bonus/moves';
import type { Position } from '../../solver/search/puzzle';

/** In the order of the directions' numbers. */
export const LETTERS = 'URDL';

function directionOf(letter: string): Direction {
  return LETTERS.indexOf(letter) as Direction;
}

/** The tiles that a route of `UDLR` passes over, `from` included. */
export function routeTiles({ width }: Level, from: number, route: string): number[] {
  const tiles = [from];
  for (const letter of route) tiles.push(neighbour(tiles.at(-1)!, directionOf(letter), width));
  return tiles;
}

/** Walks a route from the start, as fast as the rules allow. */
export function routeWalker(
  route: string,
): InputSource<unknown, { readonly trail: readonly unknown[]; readonly wait: number }> {
  return {
    next(_level, state) {
      const letter = route[state.trail.length];
      if (!letter || !isReady(state)) return 0;
      return letter === 'W' ? WAIT : directionInput(directionOf(letter));
    },
  };
}

/** The moves that count, as letters. */
export function trailRoute(state: AnyState): string {
  return isBonusState(state)
    ? spellTurns(state.trail)
    : state.trail.map((step) => LETTERS[trailDirection(step)]).join('');
}

/** Where the hero stands, and with which gems, after passing over `tiles`. */
export function positionAfter(level: Level, tiles: readonly number[]): Position {
  const taken = new Uint8Array(level.gems.length);
  for (const tile of tiles) if (level.gemAt[tile] !== NO_GEM) taken[level.gemAt[tile]!] = 1;
  return { tile: tiles.at(-1)!, taken };
}

/** Whether every move of a route can be made, and none comes after a win. */
export function canWalk(level: Level, route: string): boolean {
  if (/[^UDLR]/.test(route)) return false;
  const gemsLeft = new Set(level.gems);
  return routeTiles(level, level.start, route).every((tile, move) => {
    gemsLeft.delete(tile);
    if (tile === level.exit) return gemsLeft.size === 0 ? move === route.length : level.hatch;
    return level.walls[tile] === 0;
  });
}

export function routeWins(level: Level, route: string): boolean {
  if (!canWalk(level, route)) return false;
  const { tile, taken } = positionAfter(level, routeTiles(level, level.start, route));
  return tile === level.exit && !taken.includes(0);
}
