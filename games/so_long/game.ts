import type { GameDefinition } from '../core/definition';
import type { Setup } from '../core/game';
import { randomMapTitle } from './puzzle/random/random-maps';
import { soLongCode } from './puzzle/random/code';
import { difficultyOf, randomSetup } from './puzzle/random/random-map';
import { soLongRules, soLongSetup } from './puzzle/rules/ordinary-rules';
import { bonusCode } from './puzzle/random/bonus-code';
import { bonusRules, bonusSetup } from './puzzle/rules/rules';
import { en } from './texts/en';
import { isBonusLevel } from './ber/legend';
import { soLongTrophies } from './trophies';

declare module '../text/catalogue' {
  interface GameCatalogues {
    so_long: typeof en;
  }
}

export const soLong: GameDefinition = {
  id: 'so_long',
  codeNumber: 0,
  ruleSets: [
    {
      mode: 'ordinary',
      rules: soLongRules,
      score: { unit: 'moves', better: 'lower', tieBreak: 'time' },
      code: soLongCode,
    },
    { mode: 'bonus', rules: bonusRules, score: { unit: 'moves', better: 'lower', tieBreak: 'time' }, code: bonusCode },
  ],
  texts: {
    en,
    'pt-BR': async () => (await import('./texts/pt-BR')).ptBR,
    ru: async () => (await import('./texts/ru')).ru,
  },
  titleOf(setup) {
    const difficulty = difficultyOf(setup);
    const kind = setup.rulesVersion === bonusRules.version ? 'bonus' : 'ordinary';
    return difficulty ? randomMapTitle({ kind, difficulty, key: setup.key }) : '';
  },
  daily: (key) => randomSetup(key, 'medium', true),
  demos: { ordinary: async (key) => (await import('./puzzle/bots/demo')).soLongDemo(key) },
  trophies: soLongTrophies,
  logLine: ({ player, title, outcome }) =>
    outcome.finished ? `User ${player} finished ${title} in ${outcome.score} moves` : undefined,
};

/** How a map's text is played today. A run or a par that is stored names its own version, and does not come here. */
export function mapSetup(text: string): Setup {
  return isBonusLevel(text) ? bonusSetup(text) : soLongSetup(text.split('\n'));
}
