import { collecting, type Feat, inOneRun, toPerfection, type Trophy } from '../core/trophy';
import { ALGORITHMS } from './shared/settings';
import { descentRules } from './descent/rules/rules';

/** In steps. A shorter way is found by luck. */
const LONG_WAY = 60;

function stat({ outcome }: Feat, name: string): number {
  return outcome.stats[name] ?? 0;
}

/** A contest maze is the only one whose settings name no algorithm. */
function isForMice({ rulesVersion, settings: { algorithm = 'micromouse' } }: Feat): boolean {
  return rulesVersion !== descentRules.version && algorithm === 'micromouse';
}

export const mazeTrophies: readonly Trophy[] = [
  inOneRun('daylight', 1, ({ rulesVersion }) => rulesVersion !== descentRules.version),
  toPerfection('beeline', (feat) =>
    stat(feat, 'shortest') < LONG_WAY ? 0 : stat(feat, 'shortest') / stat(feat, 'steps'),
  ),
  inOneRun('fog', LONG_WAY, (feat) => feat.settings.fog === true && stat(feat, 'shortest')),
  collecting('architect', ALGORITHMS.length, ({ settings }) => ALGORITHMS.find((name) => name === settings.algorithm)),
  inOneRun('labyrinth', 75, ({ settings: { width = 0, height = 0 } }) => Math.min(Number(width), Number(height))),
  inOneRun('cheese', 1, isForMice),
  inOneRun('deep', 8, (feat) => stat(feat, 'depth')),
  inOneRun('scratch', 10, (feat) => stat(feat, 'bites') <= 2 && stat(feat, 'depth')),
  inOneRun('hoard', 75, (feat) => stat(feat, 'treasures')),
];
