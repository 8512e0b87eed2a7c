import type { Mode } from '../../core/mode';
import { collecting, inOneRun, stat, toPerfection } from '../../core/trophy';
import { ALGORITHMS } from '../shared/settings';
import { mazeCode } from './rules/code';
import { mazeSetup, REVISIONS } from './rules/revisions';
import { mazeRules } from './rules/rules';

/** In steps. A shorter way is found by luck. */
const LONG_WAY = 60;

export const escape: Mode = {
  id: 'escape',
  rules: mazeRules,
  revisions: REVISIONS,
  score: { unit: 'time', better: 'lower', tieBreak: 'steps' },
  code: mazeCode,
  trophies: [
    inOneRun('daylight', 1, () => true),
    toPerfection('beeline', (run) =>
      stat(run, 'shortest') < LONG_WAY ? 0 : stat(run, 'shortest') / stat(run, 'steps'),
    ),
    inOneRun('fog', LONG_WAY, (run) => run.settings.fog === true && stat(run, 'shortest')),
    collecting('architect', ALGORITHMS.length, ({ settings }) =>
      ALGORITHMS.find((name) => name === settings.algorithm),
    ),
    inOneRun('labyrinth', 75, ({ settings: { width = 0, height = 0 } }) => Math.min(Number(width), Number(height))),
    // A contest maze is the only one whose settings name no algorithm.
    inOneRun('cheese', 1, ({ settings: { algorithm = 'micromouse' } }) => algorithm === 'micromouse'),
  ],
  daily: (key) => mazeSetup({ width: 41, height: 27, algorithm: 'wilson', fog: false }, key, true),
  demo: async (key) => (await import('./bots/walk')).mazeDemo(key),
  logLine: ({ player, outcome }) => (outcome.finished ? `User ${player} reached the exit!` : undefined),
};
