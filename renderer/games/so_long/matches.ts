import type { ImportResult } from '../../../electron/games/so_long/shared/channels';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import type { GameMatches } from '../../play/mode/frontend';
import { mapLaunch, newRandomMap } from './shared/launch';

export const matches: GameMatches = {
  cupRound: () => ({ launch: newRandomMap('ordinary', 'easy'), limitTicks: 60 * TICKS_PER_SECOND }),
  levelIn: ({ lone }: ImportResult) => Promise.resolve(lone && !lone.unwinnable ? mapLaunch(lone) : null),
};
