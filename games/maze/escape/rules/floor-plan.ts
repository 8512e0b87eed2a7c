import type { Maze } from './maze';

/** Any maze, wherever it came from. Tiles are numbered row by row, from the top left corner. */
export interface FloorPlan {
  readonly width: number;
  readonly height: number;
  /** 1 for a passage, 0 for a wall. */
  readonly open: Uint8Array;
  readonly start: number;
  /** Reaching any of them ends a walk. */
  readonly goals: readonly number[];
}

export function goalsOf(maze: Maze): readonly number[] {
  return maze.goals ?? [maze.exit];
}
