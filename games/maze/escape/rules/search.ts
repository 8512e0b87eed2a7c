import { DOWN, LEFT, neighbour, RIGHT, UP } from '../../../core/direction';
import { canGo, type Maze } from './maze';

export const SEARCH_ORDER = [RIGHT, DOWN, LEFT, UP] as const;

export interface Search {
  /** From the start to the exit, both included. */
  readonly path: readonly number[];
  /** 1 on each tile that the search tried, the path's among them. */
  readonly visited: Uint8Array;
}

/** Depth-first search. The path so far is its stack. */
export function searchPath(maze: Maze): Search {
  const visited = new Uint8Array(maze.open.length);
  const path = [maze.start];
  for (let tile = maze.start; tile !== maze.exit; tile = path.at(-1)!) {
    visited[tile] = 1;
    const onward = SEARCH_ORDER.find((way) => canGo(maze, tile, way) && !visited[neighbour(tile, way, maze.width)]);
    if (onward === undefined) path.pop();
    else path.push(neighbour(tile, onward, maze.width));
  }
  visited[maze.exit] = 1;
  return { path, visited };
}
