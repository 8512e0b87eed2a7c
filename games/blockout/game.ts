import type { GameDefinition } from '../core/definition';
import { classic } from './classic/mode';
import { expedition } from './expedition/mode';
import { siege } from './siege/mode';
import { en } from './texts/en';

declare module '../text/catalogue' {
  interface GameCatalogues {
    blockout: typeof en;
  }
}

export const blockout: GameDefinition = {
  id: 'blockout',
  codeNumber: 1,
  modes: [classic, expedition, siege],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
};
