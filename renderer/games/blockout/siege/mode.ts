import picture from '../../../../assets/art/blockout/mode-siege.png';
import { siege } from '../../../../games/blockout/siege/mode';
import { t } from '../../../../games/text/translate';
import type { ArenaFrontend } from '../../../play/mode/frontend';

export const siegeFrontend: ArenaFrontend = {
  mode: siege,
  picture,
  name: () => t('blockout.siege.name'),
  goal: () => t('blockout.siege.goal'),
  moves: ['left', 'right'],
  action: () => t('blockout.siege.action'),
  load: async () => (await import('./module')).siegeModule,
};
