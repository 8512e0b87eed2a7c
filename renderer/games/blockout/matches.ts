import { TICKS_PER_SECOND } from '../../../games/core/game';
import type { GameMatches } from '../../play/mode/frontend';
import { randomLaunch } from './shared/launch';
import { classicFrontend } from './classic/mode';

export const matches: GameMatches = {
  cupRound: () => ({ launch: randomLaunch(classicFrontend), limitTicks: 60 * TICKS_PER_SECOND }),
};
