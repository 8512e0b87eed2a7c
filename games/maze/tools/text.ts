import type { Maze } from '../rules/v1/maze';
import { searchPath } from '../rules/v1/search';

/** How much of the search a drawing shows: nothing, its path, or its path and the other tiles that it tried. */
export type Detail = 'walls' | 'path' | 'visited';

/** One line for each row, each with its line feed. */
export function mazeText(maze: Maze, detail: Detail): string {
  const { path, visited } = searchPath(maze);
  const tiles = Array.from(maze.open, (open, tile): string => {
    if (!open) return '@';
    return detail === 'visited' && visited[tile] ? 'v' : ' ';
  });
  if (detail !== 'walls') for (const tile of path) tiles[tile] = '#';
  tiles[maze.exit] = '!';
  return tiles.map((mark, tile) => ((tile + 1) % maze.width === 0 ? `${mark}\n` : mark)).join('');
}
