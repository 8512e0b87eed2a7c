import { Pickaxe } from 'lucide-react';
import picture from '../../../../assets/art/blockout/mode-expedition.png';
import { expedition } from '../../../../games/blockout/expedition/mode';
import { t } from '../../../../games/text/translate';
import { matchChoices } from '../shared/launch';
import type { BlockoutMode } from '../shared/modes';
import { ownSetup } from './launch';

export const expeditionFrontend: BlockoutMode = {
  mode: expedition,
  load: async () => (await import('./module')).expeditionModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name: () => t('blockout.modes.expedition.name'),
  boardName({ key, settings: { rank } }) {
    if (rank === undefined)
      return key === null ? t('blockout.expedition.boards.random') : t('blockout.expedition.boards.key', { key });
    const values = { rank: Number(rank), key: key ?? '' };
    return t(`blockout.expedition.boards.${key === null ? 'rank' : 'rankAndKey'}`, values);
  },
  shortBoardName: ({ settings: { rank } }) =>
    rank === undefined
      ? t('blockout.modes.expedition.name')
      : t('blockout.expedition.boards.rank', { rank: Number(rank) }),
  ownSetup,
  matchChoices: () => matchChoices(expeditionFrontend),
  picture,
  pitch: () => t('blockout.modes.expedition.pitch'),
  icon: Pickaxe,
  switchLabel: () => t('blockout.modes.expedition.switch'),
  lostHeading: (count) => t('blockout.expedition.lost', { count }),
  mouse: {
    preference: 'expeditionMouseMode',
    defaultMode: 'follow',
    settingLabel: () => t('blockout.expedition.mouseSetting'),
    clickHint: () => t('blockout.modes.expedition.click'),
  },
};
