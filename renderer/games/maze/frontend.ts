import { lazy } from 'react';
import cardArt from '../../../assets/art/maze/card.png';
import type { ContestImport } from '../../../electron/games/maze/library/channels';
import type { GameFrontend } from '../../play/mode/frontend';
import { descentFrontend } from './descent/mode';
import { escapeFrontend } from './escape/mode';
import { tagFrontend } from './tag/mode';

export const mazeFrontend: GameFrontend = {
  game: 'maze',
  accent: 'var(--cyan)',
  cardArt,
  Backdrop: lazy(() => import('./backdrop')),
  originalAuthors: 'paulxcalder, DaniiarAbd',
  modes: [escapeFrontend, descentFrontend],
  arenas: [tagFrontend],
  raceLevelIn: async (report: ContestImport) => (await import('./race-level')).raceLevelIn(report),
  pages: {
    menu: lazy(() => import('./menu/menu')),
    workshop: lazy(async () => ({ default: (await import('./menu/menu')).WorkshopMenu })),
    descent: lazy(() => import('./descent/page')),
    library: lazy(() => import('./library/page')),
    lab: lazy(() => import('./lab/page')),
    bench: lazy(async () => ({ default: (await import('./lab/bench/page')).WatchPage })),
    debug: lazy(async () => ({ default: (await import('./lab/bench/page')).DebugPage })),
    suite: lazy(() => import('./lab/suite-page')),
    editor: lazy(() => import('./lab/editor-page')),
  },
  start: 'menu',
  showFiles: async (report: ContestImport, startAtOnce) =>
    (await import('./library/importing')).showImported(report, startAtOnce),
  runMenuCommand: async () => (await import('./library/importing')).openContestFiles(),
};
