import type { Maze } from '../rules/maze';
import { LOOKED_AT, PASSAGE, PATH, REVEALED } from './picture';

/** The styles of the tiles when a search has looked at some of them. Its path shows once it has found the goal. */
export function searchStyles(
  maze: Maze,
  lookedAt: readonly number[],
  path: readonly number[],
): (looks: number) => (tile: number) => number {
  const order = new Float32Array(maze.open.length).fill(Infinity);
  lookedAt.forEach((tile, index) => (order[tile] = index));
  const onPath = new Set(path);
  return (looks) => (tile) => {
    if (!maze.open[tile]) return REVEALED;
    if (order[tile]! >= looks) return REVEALED | PASSAGE;
    return REVEALED | PASSAGE | LOOKED_AT | (looks >= lookedAt.length && onPath.has(tile) ? PATH : 0);
  };
}
