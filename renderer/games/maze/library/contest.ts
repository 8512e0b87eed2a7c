import type { ContestMaze } from '../../../../electron/games/maze/library/channels';
import type { TitledSetup } from '../../../../games/core/mode';
import { isPlayable } from '../../../../games/maze/escape/rules/level';
import { contestSetup } from '../../../../games/maze/escape/rules/revisions';
import { levelOf } from '../../../../games/maze/escape/rules/setups';

export function contestOf({ name, level }: ContestMaze): TitledSetup {
  return { setup: contestSetup(level, false), title: name };
}

export function canBePlayed(maze: ContestMaze): boolean {
  return isPlayable(levelOf(contestOf(maze).setup));
}
