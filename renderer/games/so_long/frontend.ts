import { lazy } from 'react';
import cardArt from '../../../assets/art/so_long/card.png';
import type { ImportResult } from '../../../electron/games/so_long/shared/channels';
import { t } from '../../../games/text/translate';
import type { GameFrontend } from '../../play/mode/frontend';
import { mapTitle } from './shared/map-title';

export const soLongFrontend: GameFrontend = {
  game: 'so_long',
  accent: 'var(--green)',
  cardArt,
  Backdrop: lazy(() => import('./backdrop')),
  originalAuthors: 'csilva-s (Solractys)',
  modules: {
    1: async () => (await import('./puzzle/module')).ordinaryModule,
    2: async () => (await import('./puzzle/module')).bonusModule,
  },
  matches: async () => (await import('./matches')).matches,
  pages: {
    menu: lazy(() => import('./menu/menu')),
    library: lazy(() => import('./library/library')),
    editor: lazy(() => import('./editor/editor')),
    verdicts: lazy(() => import('./verdicts/verdicts')),
  },
  start: 'menu',
  boardName: ({ title }) => mapTitle(title) || t('so_long.name'),
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  shortBoardName: ({ title }) => mapTitle(title),
  ProfileSummary: lazy(() => import('./shared/medal')),
  showFiles: async (result: ImportResult, startAtOnce) =>
    (await import('./library/importing')).showImported(result, startAtOnce),
  async obeyMenu(command) {
    const { importFolder, importMaps } = await import('./library/importing');
    await (command === 'importFolder' ? importFolder() : importMaps());
  },
};
