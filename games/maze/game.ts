import type { GameDefinition } from '../core/definition';
import { descent } from './descent/mode';
import { escape } from './escape/mode';
import { tag } from './tag/mode';
import { en } from './texts/en';

declare module '../text/catalogue' {
  interface GameCatalogues {
    maze: typeof en;
  }
}

export const maze: GameDefinition = {
  id: 'maze',
  codeNumber: 2,
  modes: [escape, descent, tag],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
};
