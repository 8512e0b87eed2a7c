import type { Direction } from '../../core/direction';

/** What a bot is told before it sets out. It holds no wall. */
export interface Briefing {
  readonly width: number;
  readonly height: number;
  readonly exit: number;
}

/** The sides of one tile that are open, with a bit for each direction. */
export type Openings = number;

/** Names the next step. It is handed plain numbers, so it cannot learn more of the maze than the tile it stands on. */
export type Bot = (tile: number, facing: Direction, openings: Openings) => Direction;

export function isOpen(openings: Openings, direction: Direction): boolean {
  return (openings & (1 << direction)) !== 0;
}
