import { searchPath } from './search';
import type { MazeLevel } from './state';

/** For tests: a level from a drawing in `@`, spaces and `!`. */
export function drawnMaze(drawing: string, fog = false): MazeLevel {
  const rows = drawing.trim().split(/\n\s*/);
  const tiles = [...rows.join('')];
  const width = tiles.length / rows.length;
  const open = Uint8Array.from(tiles, (tile) => Number(tile !== '@'));
  const carving = [...open.keys()].filter((tile) => open[tile]);
  const maze = { width, height: rows.length, open, start: width + 1, exit: tiles.indexOf('!'), carving };
  return { ...maze, fog, path: searchPath(maze).path };
}
