import type { GameDefinition } from '../core/definition';
import { mazeCode } from './escape/rules/code';
import { mazeRules, mazeSetup } from './escape/rules/rules';
import { descentCode, descentRules } from './descent/rules/rules';
import { loopedCode } from './escape/rules/looped-code';
import { loopedRules } from './escape/rules/looped-rules';
import { descentLogLine } from './descent/log-line';
import { en } from './texts/en';
import { mazeTrophies } from './trophies';

declare module '../text/catalogue' {
  interface GameCatalogues {
    maze: typeof en;
  }
}

export const maze: GameDefinition = {
  id: 'maze',
  codeNumber: 2,
  ruleSets: [
    { mode: 'escape', rules: mazeRules, score: { unit: 'time', better: 'lower', tieBreak: 'steps' }, code: mazeCode },
    {
      mode: 'descent',
      rules: descentRules,
      score: { unit: 'points', better: 'higher', tieBreak: 'depth' },
      code: descentCode,
    },
    {
      mode: 'escape',
      rules: loopedRules,
      score: { unit: 'time', better: 'lower', tieBreak: 'steps' },
      code: loopedCode,
    },
  ],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
  daily: (key) => mazeSetup({ width: 41, height: 27, algorithm: 'wilson', fog: false }, key, true),
  demos: {
    escape: async (key) => (await import('./escape/bots/walk')).mazeDemo(key),
    descent: async (key) => (await import('./descent/bots/pilot')).descentDemo(key),
  },
  trophies: mazeTrophies,
  logLine: (run) => {
    if (run.setup.rulesVersion === descentRules.version) return descentLogLine(run);
    return run.outcome.finished ? `User ${run.player} reached the exit!` : undefined;
  },
};
