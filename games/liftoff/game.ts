import type { CodeFormat, GameDefinition } from '../core/definition';
import { directionInput, RIGHT } from '../core/direction';
import type { Setup } from '../core/game';
import { liftoffV1 } from './rules/v1/rules';
import { liftoffV2 } from './rules/v2/rules';
import { en } from './texts/en';

declare module '../text/catalogue' {
  interface GameCatalogues {
    liftoff: typeof en;
  }
}

function setupOf(rulesVersion: number, key: string): Setup {
  return { game: 'liftoff', rulesVersion, settings: {}, level: null, key, keyChosen: true };
}

function codeFor(rulesVersion: number): CodeFormat {
  return {
    parameters: () => [],
    setup: (parameters, key) => (parameters.length === 0 ? setupOf(rulesVersion, key) : null),
  };
}

/** A game for the tests alone: the least that a game can be, in two versions that score in opposite directions. */
export const liftoff: GameDefinition = {
  id: 'liftoff',
  codeNumber: 9,
  ruleSets: [
    { mode: 'solo', rules: liftoffV1, score: { unit: 'time', better: 'lower' }, code: /* @__PURE__ */ codeFor(1) },
    { mode: 'solo', rules: liftoffV2, score: { unit: 'points', better: 'higher' }, code: /* @__PURE__ */ codeFor(2) },
  ],
  texts: { en, 'pt-BR': async () => en, ru: async () => en },
  daily: (key) => setupOf(2, key),
  demos: { solo: async (key) => ({ setup: setupOf(2, key), title: '', bot: { next: () => directionInput(RIGHT) } }) },
  logLine: ({ player, outcome }) => `User ${player} counted down for ${outcome.score}`,
};
