import { keyedCode } from '../../core/keyed-level';
import type { Mode } from '../../core/mode';
import { inOneRun, stat } from '../../core/trophy';
import { logLine } from '../shared/log-line';
import { COLOURS } from '../shared/rules/colours';
import { classicSetup, REVISIONS } from './rules/revisions';
import { classicRules } from './rules/rules';

export const classic: Mode = {
  id: 'classic',
  rules: classicRules,
  revisions: REVISIONS,
  score: { unit: 'points', better: 'higher' },
  code: keyedCode('blockout'),
  trophies: [
    inOneRun('breakthrough', 1, (run) => stat(run, 'walls')),
    inOneRun('demolition', 5, (run) => stat(run, 'walls')),
    inOneRun('ricochet', 10, (run) => stat(run, 'bestCombo')),
    inOneRun('rainbow', 5, (run) => Math.min(...COLOURS.map((colour) => stat(run, colour)))),
  ],
  daily: (key) => classicSetup(key, true),
  demo: async (key) => (await import('./bots/autopilot')).classicDemo(key),
  logLine,
};
