import type { ContestImport } from '../../../electron/games/maze/library/channels';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import type { GameMatches } from '../../play/mode/frontend';
import { canBePlayed, contestOf } from './library/contest';
import { matchMaze } from './shared/launch';

export const matches: GameMatches = {
  cupRound: () => ({ launch: matchMaze(false), limitTicks: 60 * TICKS_PER_SECOND }),
  levelIn: ({ lone }: ContestImport) => Promise.resolve(lone && canBePlayed(lone) ? contestOf(lone) : null),
};
