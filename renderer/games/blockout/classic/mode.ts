import { BrickWall } from 'lucide-react';
import picture from '../../../../assets/art/blockout/mode-classic.png';
import { classic } from '../../../../games/blockout/classic/mode';
import { t } from '../../../../games/text/translate';
import { matchChoices } from '../shared/launch';
import type { BlockoutMode } from '../shared/modes';

export const classicFrontend: BlockoutMode = {
  mode: classic,
  load: async () => (await import('./module')).classicModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name: () => t('blockout.modes.classic.name'),
  boardName: ({ key }) => (key === null ? t('blockout.boards.random') : t('blockout.boards.key', { key })),
  matchChoices: () => matchChoices(classicFrontend),
  picture,
  pitch: () => t('blockout.modes.classic.pitch'),
  icon: BrickWall,
  switchLabel: () => t('blockout.modes.classic.switch'),
  lostHeading: (count) => t('blockout.panel.lost', { count }),
  mouse: {
    preference: 'mouseMode',
    defaultMode: 'classic',
    settingLabel: () => t('blockout.mouse.setting'),
    clickHint: () => t('blockout.modes.classic.click'),
  },
};
