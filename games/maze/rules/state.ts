import type { Direction } from '../../core/direction';
import type { Maze } from './maze';

export interface MazeLevel extends Maze {
  readonly fog: boolean;
  /** From the start to the exit, both included. */
  readonly path: readonly number[];
}

export interface MazeState {
  /** Where the runner stands, or is heading while a step lasts. */
  tile: number;
  /** Where the last step began. */
  from: number;
  facing: Direction;
  /** The ticks that the last step takes. */
  pace: number;
  /** Ticks since it began. It stops one past `pace`, which tells standing still from just arriving. */
  stride: number;
  /** Whether the next step follows the corridor without being asked. */
  running: boolean;
  steps: number;
  pathShown: boolean;
  escaped: boolean;
  /** For each tile, the flags of `marks.ts`. */
  readonly marks: Uint8Array;
}

export type MazeEvent = 'step' | 'bump' | 'halt' | 'return' | 'show-path' | 'hide-path' | 'escape';
