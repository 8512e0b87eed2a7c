import { lazy } from 'react';
import cardArt from '../../../assets/art/so_long/card.png';
import type { ImportVerdict } from '../../../electron/games/so_long/channels';
import { t } from '../../../games/text/translate';
import type { GameFrontend } from '../frontend';
import { mapTitle } from './map-title';

export const soLongFrontend: GameFrontend = {
  game: 'so_long',
  accent: 'var(--green)',
  cardArt,
  originalAuthors: 'csilva-s (Solractys)',
  modules: {
    1: async () => (await import('./module')).ordinaryModule,
    2: async () => (await import('./module')).bonusModule,
  },
  pages: { menu: lazy(() => import('./menu')), editor: lazy(() => import('./editor/editor')) },
  start: 'menu',
  boardName: ({ title }) => mapTitle(title) || t('so_long.name'),
  shortBoardName: ({ title }) => mapTitle(title),
  ProfileSummary: lazy(() => import('./medal')),
  showFiles: async (verdicts: ImportVerdict[], startAtOnce) =>
    (await import('./importing')).showImported(verdicts, startAtOnce),
  obeyMenu: async () => (await import('./importing')).importMaps(),
};
