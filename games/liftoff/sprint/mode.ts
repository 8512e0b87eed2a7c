import { directionInput, RIGHT } from '../../core/direction';
import { keyedCode, keyedSetup } from '../../core/keyed-level';
import type { Mode } from '../../core/mode';
import { inOneRun } from '../../core/trophy';
import { REVISIONS } from './rules/revisions';
import { sprintRules } from './rules/rules';

export const sprint: Mode = {
  id: 'sprint',
  rules: sprintRules,
  revisions: REVISIONS,
  score: { unit: 'time', better: 'lower' },
  code: /* @__PURE__ */ keyedCode('liftoff'),
  trophies: [/* @__PURE__ */ inOneRun('launched', 1, () => true)],
  daily: (key) => keyedSetup('liftoff', REVISIONS.at(-1)!, key, true),
  demo: async (key) => ({ setup: sprint.daily(key), title: '', bot: { next: () => directionInput(RIGHT) } }),
  logLine: ({ player, outcome }) => `User ${player} counted down for ${outcome.score}`,
};
