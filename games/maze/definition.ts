import type { GameDefinition } from '../core/definition';
import { mazeCode } from './rules/v1/code';
import { mazeRules, mazeSetup } from './rules/v1/rules';
import { en } from './texts/en';

declare module '../text/catalogue' {
  interface GameCatalogues {
    maze: typeof en;
  }
}

export const maze: GameDefinition = {
  id: 'maze',
  codeNumber: 2,
  ruleSets: [{ mode: 'escape', rules: mazeRules, score: { unit: 'time', better: 'lower' }, code: mazeCode }],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
  daily: (key) => mazeSetup({ width: 41, height: 27, algorithm: 'wilson', fog: false }, key, true),
  demos: { escape: async (key) => (await import('./tools/walk')).mazeDemo(key) },
  logLine: ({ player, outcome }) => (outcome.finished ? `User ${player} reached the exit!` : undefined),
};
