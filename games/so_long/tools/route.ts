import { type Direction, directionInput, neighbour } from '../../core/direction';
import type { InputSource } from '../../core/input';
import type { Level } from '../rules/level';
import { isReady, type State } from '../rules/rules';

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
export function routeWalker(route: string): InputSource<Level, State> {
  return {
    next(_level, state) {
      const letter = route[state.trail.length];
      return letter && isReady(state) ? directionInput(directionOf(letter)) : 0;
    },
  };
}
