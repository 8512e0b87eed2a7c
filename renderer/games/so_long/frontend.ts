import { lazy } from 'react';
import cardArt from '../../../assets/art/so_long/card.png';
import type { ImportResult } from '../../../electron/games/so_long/shared/channels';
import type { GameFrontend } from '../../play/mode/frontend';
import { puzzleFrontend } from './puzzle/mode';
import { rushFrontend } from './rush/mode';

export const soLongFrontend: GameFrontend = {
  game: 'so_long',
  accent: 'var(--green)',
  cardArt,
  Backdrop: lazy(() => import('./backdrop')),
  originalAuthors: 'csilva-s (Solractys)',
  modes: [puzzleFrontend],
  arenas: [rushFrontend],
  raceLevelIn: async (report: ImportResult) => (await import('./race-level')).raceLevelIn(report),
  pages: {
    menu: lazy(() => import('./menu/menu')),
    ending: lazy(() => import('./campaign/ending')),
    library: lazy(() => import('./library/library')),
    editor: lazy(() => import('./editor/editor')),
    project: lazy(() => import('./project/project')),
    verdicts: lazy(() => import('./verdicts/verdicts')),
  },
  start: 'menu',
  ProfileSummary: lazy(() => import('./shared/medal')),
  showFiles: async (result: ImportResult, startAtOnce) =>
    (await import('./library/importing')).showImported(result, startAtOnce),
  async runMenuCommand(command) {
    const { importFolder, importMaps } = await import('./library/importing');
    await (command === 'importFolder' ? importFolder() : importMaps());
  },
};
