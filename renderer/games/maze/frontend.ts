import { lazy } from 'react';
import cardArt from '../../../assets/art/maze/card.png';
import type { GameFrontend } from '../frontend';
import { boardName } from './launch';

export const mazeFrontend: GameFrontend = {
  game: 'maze',
  accent: 'var(--cyan)',
  cardArt,
  originalAuthors: 'paulxcalder, DaniiarAbd',
  modules: { 1: async () => (await import('./module')).mazeModule },
  pages: {
    menu: lazy(() => import('./menu')),
    descent: lazy(() => import('./descent/page')),
    lab: lazy(() => import('./lab/page')),
  },
  start: 'menu',
  boardName,
  shortBoardName: ({ settings: { width, height } }) => `${width}×${height}`,
};
