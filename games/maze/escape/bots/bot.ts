import type { Direction } from '../../../core/direction';

/** What a bot is told before it starts: the size and the goals, and no walls. */
export interface MazeOutline {
  readonly width: number;
  readonly height: number;
  readonly goals: readonly number[];
}

/** The sides of one tile that are open, with a bit for each direction. */
export type Openings = number;

/**
 * Names the next step, or null once it has nothing left to try.
 * It is handed plain numbers, so it cannot learn more of the maze than the tile it stands on.
 */
export type Bot = (tile: number, facing: Direction, openings: Openings) => Direction | null;

export function isOpen(openings: Openings, direction: Direction): boolean {
  return (openings & (1 << direction)) !== 0;
}

/** The steps to the nearest goal if there were no walls. */
export function crowFlies(tile: number, goals: readonly number[], width: number): number {
  const [x, y] = [tile % width, Math.floor(tile / width)];
  let least = Infinity;
  for (const goal of goals)
    least = Math.min(least, Math.abs(x - (goal % width)) + Math.abs(y - Math.floor(goal / width)));
  return least;
}
