import type { GameDefinition } from '../core/definition';
import { blockoutCode, blockoutRules, blockoutSetup } from './rules/v1/rules';
import { en } from './texts/en';

declare module '../text/catalogue' {
  interface GameCatalogues {
    blockout: typeof en;
  }
}

export const blockout: GameDefinition = {
  id: 'blockout',
  codeNumber: 1,
  ruleSets: [
    { mode: 'classic', rules: blockoutRules, score: { unit: 'points', better: 'higher' }, code: blockoutCode },
  ],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
  daily: (key) => blockoutSetup(key, true),
  demo: async (key) => (await import('./tools/autopilot')).blockoutDemo(key),
  demoStats: ['walls'],
  logLine: ({ player, outcome }) => `User ${player} scored ${outcome.score} in Blockout`,
};
