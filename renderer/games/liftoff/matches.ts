import { TICKS_PER_SECOND } from '../../../games/core/game';
import type { GameMatches } from '../../play/mode/frontend';
import { randomLaunch } from './shared/launch';
import { points } from '../../../games/liftoff/points/mode';

export const matches: GameMatches = {
  cupRound: () => ({ launch: randomLaunch(points), limitTicks: 20 * TICKS_PER_SECOND }),
};
