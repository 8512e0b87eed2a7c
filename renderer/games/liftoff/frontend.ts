import cardArt from '../../../assets/icons/128x128.png';
import { liftoff } from '../../../games/liftoff/game';
import { t } from '../../../games/text/translate';
import type { GameFrontend } from '../../play/mode/frontend';

export const liftoffFrontend: GameFrontend = {
  game: 'liftoff',
  accent: 'var(--violet)',
  cardArt,
  modules: {
    1: async () => (await import('./modules')).firstModule,
    2: async () => (await import('./modules')).secondModule,
  },
  matches: async () => (await import('./matches')).matches,
  start: () => ({ setup: liftoff.daily('launch') }),
  boardName: ({ rulesVersion, key }) => t('liftoff.board', { version: rulesVersion, key: key ?? '' }),
};
