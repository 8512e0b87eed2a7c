import type { Mode } from '../../core/mode';
import { inOneRun, type RankedRun, stat } from '../../core/trophy';
import { logLine } from '../shared/log-line';
import { WALLS_PER_ZONE, WALLS_TO_ENDING } from './rules/catalogue';
import { REVISIONS } from './rules/revisions';
import { expeditionRules } from './rules/rules';
import { expeditionCode, expeditionSetup } from './rules/setup';
import { UPGRADE_IDS, UPGRADES } from './rules/upgrades';

function largestFamily(run: RankedRun): number {
  const families = UPGRADE_IDS.filter((id) => stat(run, id) > 0).map((id) => UPGRADES[id].family);
  return Math.max(0, ...families.map((family) => families.filter((other) => other === family).length));
}

export const expedition: Mode = {
  id: 'expedition',
  rules: expeditionRules,
  revisions: REVISIONS,
  score: { unit: 'points', better: 'higher' },
  code: expeditionCode,
  trophies: [
    inOneRun('mole', WALLS_PER_ZONE, (run) => stat(run, 'walls')),
    inOneRun('engine', 3, (run) => stat(run, 'bosses')),
    inOneRun('core', WALLS_TO_ENDING, (run) => stat(run, 'walls')),
    inOneRun('specialist', 5, largestFamily),
    inOneRun('avalanche', 50, (run) => stat(run, 'bestCombo')),
  ],
  daily: (key) => expeditionSetup(key, true),
  demo: async (key, options) => (await import('./bots/demo')).expeditionDemo(key, options),
  demoOptions: ['bots', 'rank', 'prefer'],
  logLine,
};
