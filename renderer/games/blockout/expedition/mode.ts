import { expedition } from '../../../../games/blockout/expedition/mode';
import { t } from '../../../../games/text/translate';
import { MODE_PICTURES } from '../shared/mode-pictures';
import { matchChoices } from '../shared/launch';
import type { ModeFrontend } from '../../../play/mode/frontend';

export const expeditionFrontend: ModeFrontend = {
  mode: expedition,
  load: async () => (await import('./module')).expeditionModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name: () => t('blockout.modes.expedition.name'),
  boardName: ({ key }) =>
    key === null ? t('blockout.expedition.boards.random') : t('blockout.expedition.boards.key', { key }),
  shortBoardName: () => t('blockout.modes.expedition.name'),
  matchChoices: () => matchChoices('expedition', MODE_PICTURES.expedition),
};
