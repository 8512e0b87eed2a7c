import type { Mode } from '../../core/mode';
import { inOneRun, stat } from '../../core/trophy';
import { descentCode } from './rules/level';
import { descentSetup, REVISIONS } from './rules/revisions';
import { descentRules } from './rules/rules';

export const descent: Mode = {
  id: 'descent',
  rules: descentRules,
  revisions: REVISIONS,
  score: { unit: 'points', better: 'higher', tieBreak: 'depth' },
  code: descentCode,
  trophies: [
    inOneRun('deep', 8, (run) => stat(run, 'depth')),
    inOneRun('scratch', 10, (run) => stat(run, 'bites') <= 2 && stat(run, 'depth')),
    inOneRun('hoard', 75, (run) => stat(run, 'treasures')),
  ],
  daily: (key) => descentSetup(key, true),
  demo: async (key, options) => (await import('./bots/pilot')).descentDemo(key, options),
  demoOptions: ['bots', 'rank', 'prefer'],
  logLine: ({ player, outcome }) =>
    `User ${player} scored ${outcome.score} in Descent, on floor ${outcome.stats.depth}`,
};
