import { lazy } from 'react';
import cardArt from '../../../assets/art/maze/card.png';
import type { ContestImport } from '../../../electron/games/maze/library/channels';
import { t } from '../../../games/text/translate';
import type { GameFrontend } from '../../play/mode/frontend';
import { descentBoardName, isDescent } from './descent/launch';
import { boardName } from './shared/launch';

export const mazeFrontend: GameFrontend = {
  game: 'maze',
  accent: 'var(--cyan)',
  cardArt,
  Backdrop: lazy(() => import('./backdrop')),
  originalAuthors: 'paulxcalder, DaniiarAbd',
  modules: {
    1: async () => (await import('./escape/module')).mazeModule,
    2: async () => (await import('./descent/module')).descentModule,
    3: async () => (await import('./escape/module')).loopedModule,
  },
  matches: async () => (await import('./matches')).matches,
  pages: {
    menu: lazy(() => import('./menu/menu')),
    descent: lazy(() => import('./descent/page')),
    library: lazy(() => import('./library/page')),
    lab: lazy(() => import('./lab/page')),
  },
  start: 'menu',
  boardName: (board) => (isDescent(board) ? descentBoardName(board) : boardName(board)),
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  shortBoardName: (board) =>
    isDescent(board) ? t('maze.descent.name') : board.title || `${board.settings.width}×${board.settings.height}`,
  modeName: (ruleSet) => (isDescent(ruleSet) ? t('maze.descent.name') : ''),
  showFiles: async (report: ContestImport, startAtOnce) =>
    (await import('./library/importing')).showImported(report, startAtOnce),
  obeyMenu: async () => (await import('./library/importing')).openContestFiles(),
};
