import { DIRECTIONS, neighbour, turn } from '../../../core/direction';
import type { Maze } from './maze';

/** Was in sight, along a corridor or at its side. */
export const SEEN = 1;
export const STOOD_ON = 2;
/** On the way from the start to where the runner stands. */
export const ON_TRAIL = 4;
export const BACKED_OUT = 8;
/** Was stood on, or beside. A bot knows no more than this. */
export const TOUCHED = 16;

/** Marks what shows from `tile`: each corridor up to its first wall, with the walls and openings along it. */
function look({ open, width }: Maze, marks: Uint8Array, tile: number): void {
  for (const direction of DIRECTIONS) {
    const ahead = neighbour(0, direction, width);
    const aside = neighbour(0, turn(direction, 1), width);
    marks[tile]! |= TOUCHED;
    marks[tile + ahead]! |= TOUCHED;
    for (let seen = tile; seen < open.length; seen += ahead) {
      marks[seen]! |= SEEN;
      marks[seen - aside]! |= SEEN;
      marks[seen + aside]! |= SEEN;
      if (!open[seen]) break;
    }
  }
}

/** Follows the trail from the start, so that returning costs no more than the walk did. */
function clearTrail({ start, width }: Maze, marks: Uint8Array): void {
  const tiles = [start];
  for (const tile of tiles) {
    if (!(marks[tile]! & ON_TRAIL)) continue;
    marks[tile]! &= ~ON_TRAIL;
    for (const direction of DIRECTIONS) tiles.push(neighbour(tile, direction, width));
  }
}

export function markStart(maze: Maze, marks: Uint8Array): void {
  clearTrail(maze, marks);
  marks[maze.start]! |= STOOD_ON | ON_TRAIL;
  look(maze, marks, maze.start);
}

/** A step onto the trail counts as a step back along it. */
export function markStep(maze: Maze, marks: Uint8Array, from: number, to: number): void {
  if (marks[to]! & ON_TRAIL) marks[from] = (marks[from]! & ~ON_TRAIL) | BACKED_OUT;
  else marks[to] = (marks[to]! & ~BACKED_OUT) | STOOD_ON | ON_TRAIL;
  if (to !== maze.exit) look(maze, marks, to);
}

/** Whether two open tiles lie on one straight stretch of corridor. */
export function inSight({ open, width }: Maze, tile: number, other: number): boolean {
  const stride = tile % width === other % width ? width : 1;
  for (let between = Math.min(tile, other); between < Math.max(tile, other); between += stride) {
    if (!open[between]) return false;
  }
  return true;
}
