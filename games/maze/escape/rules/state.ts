import type { Direction } from '../../../core/direction';
import type { Maze } from './maze';
import { HINT } from '../../../core/input';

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
  /** From the start to the runner. */
  readonly trail: number[];
}

export type MazeEvent = 'step' | 'bump' | 'halt' | 'return' | 'show-path' | 'hide-path' | 'escape';

// The three lowest bits of an input are a direction.

/** With a direction: go on along the corridor, faster, to the next junction. */
export const RUN = 0x08;
export const RETURN_TO_START = 0x10;
/** Shows or hides the path. The rules ask for both bits, so no run sees the path without being assisted. */
export const TOGGLE_PATH = 0x20 | HINT;
