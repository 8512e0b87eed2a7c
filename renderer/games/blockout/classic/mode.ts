import { classic } from '../../../../games/blockout/classic/mode';
import { t } from '../../../../games/text/translate';
import { MODE_PICTURES } from '../shared/mode-pictures';
import { matchChoices } from '../shared/launch';
import type { ModeFrontend } from '../../../play/mode/frontend';

export const classicFrontend: ModeFrontend = {
  mode: classic,
  load: async () => (await import('./module')).classicModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name: () => t('blockout.modes.classic.name'),
  boardName: ({ key }) => (key === null ? t('blockout.boards.random') : t('blockout.boards.key', { key })),
  matchChoices: () => matchChoices('classic', MODE_PICTURES.classic),
};
