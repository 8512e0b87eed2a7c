import { lazy } from 'react';
import cardArt from '../../../assets/art/blockout/card.png';
import { t } from '../../../games/text/translate';
import type { GameFrontend } from '../frontend';
import { randomLaunch } from './launch';

export const blockoutFrontend: GameFrontend = {
  game: 'blockout',
  accent: 'var(--amber)',
  cardArt,
  originalAuthors: 'João Guilherme Reis Caldeira Brant',
  modules: { 1: async () => (await import('./module')).classicModule },
  start: randomLaunch,
  boardName: ({ key }) => (key === null ? t('blockout.boards.random') : t('blockout.boards.key', { key })),
  ControlSettings: lazy(() => import('./mouse-mode')),
};
