import { SEEN, TOUCHED } from '../rules/marks';
import type { MazeLevel, MazeState } from '../rules/state';

/** Decides which tiles a view draws. The others lie in fog. */
export type Reveal = (level: MazeLevel, state: MazeState, tile: number) => boolean;

/** All of the maze; under fog, what has been in sight, until the runner is out. */
export const revealToPlayer: Reveal = (level, state, tile) =>
  !level.fog || state.escaped || (state.marks[tile]! & SEEN) !== 0;

/** What a bot knows: the tiles that it has stood on, and those beside them. */
export const revealToBot: Reveal = (_level, state, tile) => (state.marks[tile]! & TOUCHED) !== 0;
