import type { MazeLevel, MazeState } from '../rules/state';
import { goalsOf } from '../rules/floor-plan';
import { crowFlies } from './bot';

/** Who is nearer to the exit as if there were no walls. The true distance would tell a player whether they are on the path. */
export function tilesAhead(level: MazeLevel, state: MazeState, other: MazeState): number {
  const distance = ({ tile }: MazeState): number => crowFlies(tile, goalsOf(level), level.width);
  return distance(other) - distance(state);
}
