import type { Maze } from '../rules/maze';
import { PASSAGE, REVEALED, TRAIL } from './picture';
import { AROUND_X, AROUND_Y } from './stamps';

/** The share of the carving that glows as new. */
const FRESH_SHARE = 0.05;

/**
 * The styles of the tiles when some of them have been carved.
 * Under fog only the newest passages and their walls show, so that watching gives little away.
 */
export function carvingStyles(maze: Maze, fog: boolean): (carved: number) => (tile: number) => number {
  const order = new Float32Array(maze.open.length).fill(Infinity);
  maze.carving.forEach((tile, index) => (order[tile] = index));
  const fresh = Math.max(2, maze.carving.length * FRESH_SHARE);
  const around = AROUND_X.map((x, side) => x + AROUND_Y[side]! * maze.width);

  return (carved) => {
    const isFresh = (tile: number): boolean =>
      carved < maze.carving.length && order[tile]! < carved && order[tile]! >= carved - fresh;
    const besideFresh = (tile: number): boolean => around.some((offset) => isFresh(tile + offset));
    return (tile) => {
      if (isFresh(tile)) return REVEALED | PASSAGE | TRAIL;
      if (fog && !besideFresh(tile)) return 0;
      return order[tile]! < carved ? REVEALED | PASSAGE : REVEALED;
    };
  };
}
