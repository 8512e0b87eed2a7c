import type { GameDefinition } from '../core/definition';
import { puzzle } from './puzzle/mode';
import { rush } from './rush/mode';
import { en } from './texts/en';

declare module '../text/catalogue' {
  interface GameCatalogues {
    so_long: typeof en;
  }
}

export const soLong: GameDefinition = {
  id: 'so_long',
  codeNumber: 0,
  modes: [puzzle, rush],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
};
