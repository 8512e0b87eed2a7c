import type { GameDefinition } from '../core/definition';
import { points } from './points/mode';
import { sprint } from './sprint/mode';
import { en } from './texts/en';

declare module '../text/catalogue' {
  interface GameCatalogues {
    liftoff: typeof en;
  }
}

/** A game for the tests alone: the least that a game can be, in two modes that score in opposite directions. */
export const liftoff: GameDefinition = {
  id: 'liftoff',
  codeNumber: 9,
  modes: [points, sprint],
  texts: { en, 'pt-BR': async () => en, ru: async () => en },
};
