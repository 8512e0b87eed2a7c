import type { Maze } from '../rules/maze';
import { PASSAGE, REVEALED, TRAIL } from './picture';

/** The share of the carving that glows as new. */
const FRESH_SHARE = 0.05;

/**
 * The looks of the tiles when a share of the maze has been carved.
 * Under fog only the newest passages show, so that watching gives little away.
 */
export function carvingLooks(maze: Maze, fog: boolean): (share: number) => (tile: number) => number {
  const order = new Float32Array(maze.open.length).fill(Infinity);
  maze.carving.forEach((tile, index) => (order[tile] = index));
  const fresh = Math.max(2, maze.carving.length * FRESH_SHARE);

  return (share) => {
    const carved = share * maze.carving.length;
    return (tile) => {
      const age = carved - order[tile]!;
      if (age > 0 && age <= fresh && share < 1) return REVEALED | PASSAGE | TRAIL;
      if (fog) return 0;
      return age > 0 ? REVEALED | PASSAGE : REVEALED;
    };
  };
}
