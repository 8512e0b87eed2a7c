import picture from '../../../../assets/art/so_long/mode-rush.png';
import { rush } from '../../../../games/so_long/rush/mode';
import { t } from '../../../../games/text/translate';
import type { ArenaFrontend } from '../../../play/mode/frontend';

export const rushFrontend: ArenaFrontend = {
  mode: rush,
  picture,
  name: () => t('so_long.rush.name'),
  goal: () => t('so_long.rush.goal'),
  moves: ['up', 'left', 'down', 'right'],
  action: () => t('so_long.rush.action'),
  load: async () => (await import('./module')).rushModule,
};
