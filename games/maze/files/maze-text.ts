import type { MazeLevel } from '../escape/rules/state';
import { goalsOf } from '../escape/rules/floor-plan';
import { search } from '../escape/bots/searches';

/** How much of the search a drawing shows: nothing, its path, or its path and the other tiles that it tried. */
export type Detail = 'walls' | 'path' | 'visited';

/** One line for each row, each with its line feed. */
export function mazeText(level: MazeLevel, detail: Detail): string {
  const tiles = Array.from(level.open, (open): string => (open ? ' ' : '@'));
  if (detail === 'visited') {
    // Depth-first search finds a shortest path only where there is no other.
    for (const tile of search('goals' in level ? 'breadth-first' : 'depth-first', level).lookedAt) tiles[tile] = 'v';
  }
  if (detail !== 'walls') for (const tile of level.path) tiles[tile] = '#';
  for (const goal of goalsOf(level)) tiles[goal] = '!';
  return tiles.map((mark, tile) => ((tile + 1) % level.width === 0 ? `${mark}\n` : mark)).join('');
}
