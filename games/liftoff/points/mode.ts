import { directionInput, RIGHT } from '../../core/direction';
import { keyedCode, keyedSetup } from '../../core/keyed-level';
import type { Mode } from '../../core/mode';
import { REVISIONS } from './rules/revisions';
import { pointsRules } from './rules/rules';

export const points: Mode = {
  id: 'points',
  rules: pointsRules,
  revisions: REVISIONS,
  score: { unit: 'points', better: 'higher' },
  code: /* @__PURE__ */ keyedCode('liftoff'),
  trophies: [],
  daily: (key) => keyedSetup('liftoff', REVISIONS.at(-1)!, key, true),
  demo: async (key) => ({ setup: points.daily(key), title: '', bot: { next: () => directionInput(RIGHT) } }),
  logLine: ({ player, outcome }) => `User ${player} counted down for ${outcome.score}`,
};
