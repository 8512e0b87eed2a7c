import { lazy } from 'react';
import cardArt from '../../../assets/art/blockout/card.png';
import type { GameFrontend } from '../../play/mode/frontend';
import { randomLaunch } from './shared/launch';
import { type BlockoutMode, lastMode } from './shared/modes';
import { expeditionFrontend } from './expedition/mode';
import { classicFrontend } from './classic/mode';
import { siegeFrontend } from './siege/mode';

export const blockoutFrontend: GameFrontend = {
  game: 'blockout',
  accent: 'var(--amber)',
  cardArt,
  Backdrop: lazy(() => import('./backdrop')),
  originalAuthors: 'João Guilherme Reis Caldeira Brant',
  modes: [classicFrontend, expeditionFrontend] satisfies [BlockoutMode, ...BlockoutMode[]],
  arenas: [siegeFrontend],
  start: () => randomLaunch(lastMode()),
  ControlSettings: lazy(() => import('./shared/mouse-mode')),
};
