import type { GameDefinition } from '../core/definition';
import { blockoutCode, blockoutRules, blockoutSetup } from './classic/rules/rules';
import { expeditionCode, expeditionRules } from './expedition/rules/rules';
import { en } from './texts/en';
import { blockoutTrophies } from './trophies';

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
    { mode: 'expedition', rules: expeditionRules, score: { unit: 'points', better: 'higher' }, code: expeditionCode },
  ],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
  daily: (key) => blockoutSetup(key, true),
  demos: {
    classic: async (key) => (await import('./classic/bots/autopilot')).blockoutDemo(key),
    expedition: async (key) => (await import('./expedition/bots/pilot')).expeditionDemo(key),
  },
  trophies: blockoutTrophies,
  logLine: ({ player, outcome }) => `User ${player} scored ${outcome.score} in Blockout`,
};
