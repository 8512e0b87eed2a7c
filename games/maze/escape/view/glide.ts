import { clamp, lerp } from '../../../core/numbers';
import type { MazeState } from '../rules/state';

/** How much of its last step a runner has made, `fraction` of the way from the tick before to this one. */
export function stepShare(state: MazeState, fraction: number): number {
  // An escaped runner is no longer stepped, and would stay a tick short of the exit.
  return state.escaped ? 1 : clamp((state.stride - 1 + fraction) / state.pace, 0, 1);
}

/** The middle of a runner, in tiles from the maze's left edge. */
export function glideX(state: MazeState, width: number, fraction: number): number {
  return lerp(state.from % width, state.tile % width, stepShare(state, fraction)) + 0.5;
}

export function glideY(state: MazeState, width: number, fraction: number): number {
  return lerp(Math.floor(state.from / width), Math.floor(state.tile / width), stepShare(state, fraction)) + 0.5;
}
