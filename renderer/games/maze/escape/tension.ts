import type { MazeLevel, MazeState } from '../../../../games/maze/escape/rules/state';
import { ramp, tilesApart } from '../../../platform/sound/tension';

const NEAR_TILES = 2;

/**
 * Grows with the walk, and near the exit as the crow flies: the length of the way there would tell a right turn from a
 * wrong one. In fog, even that would tell too much.
 */
export function tension({ level, state }: { readonly level: MazeLevel; readonly state: MazeState }): number {
  const { width, height, fog, path } = level;
  const walk = 0.1 + 0.5 * ramp(state.steps, 0, (width * height) / 3);
  if (fog) return walk;
  const far = Math.max(NEAR_TILES + 1, (width + height) / 4);
  return Math.max(walk, 0.9 * ramp(tilesApart(state.tile, path.at(-1)!, width), far, NEAR_TILES));
}
