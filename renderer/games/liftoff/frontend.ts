import cardArt from '../../../assets/icons/128x128.png';
import type { GameFrontend } from '../../play/mode/frontend';
import { sprintFrontend } from './sprint/mode';
import { pointsFrontend } from './points/mode';
import { points } from '../../../games/liftoff/points/mode';

export const liftoffFrontend: GameFrontend = {
  game: 'liftoff',
  accent: 'var(--violet)',
  cardArt,
  modes: [pointsFrontend, sprintFrontend],
  start: () => ({ setup: points.daily('launch') }),
};
