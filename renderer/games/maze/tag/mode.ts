import picture from '../../../../assets/art/maze/mode-tag.png';
import { tag } from '../../../../games/maze/tag/mode';
import { t } from '../../../../games/text/translate';
import type { ArenaFrontend } from '../../../play/mode/frontend';

export const tagFrontend: ArenaFrontend = {
  mode: tag,
  picture,
  name: () => t('maze.tag.name'),
  goal: () => t('maze.tag.goal'),
  moves: ['up', 'left', 'down', 'right'],
  action: () => t('maze.tag.action'),
  load: async () => (await import('./module')).tagModule,
};
