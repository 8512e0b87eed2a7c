import { SEEN } from '../rules/marks';
import type { MazeLevel, MazeState } from '../rules/state';

/** Decides which tiles a view draws. The others lie in fog. */
export type Reveal = (level: MazeLevel, state: MazeState, tile: number) => boolean;

/** All of the maze; under fog, what has been in sight, until the runner is out. */
export const revealToPlayer: Reveal = (level, state, tile) =>
  !level.fog || state.escaped || (state.marks[tile]! & SEEN) !== 0;
