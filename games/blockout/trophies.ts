import { type Feat, inOneRun, type Trophy } from '../core/trophy';
import { COLOURS } from './classic/rules/bricks';
import { blockoutRules } from './classic/rules/rules';
import { UPGRADE_IDS, UPGRADES, WALLS_PER_ZONE, WALLS_TO_ENDING } from './expedition/rules/catalogue';
import { expeditionRules } from './expedition/rules/rules';

function statUnder({ version }: { readonly version: number }, name: string): (feat: Feat) => number {
  return ({ rulesVersion, outcome }) => (rulesVersion === version ? (outcome.stats[name] ?? 0) : 0);
}

function rarestColour(feat: Feat): number {
  return Math.min(...COLOURS.map((colour) => statUnder(blockoutRules, colour)(feat)));
}

function largestFamily(feat: Feat): number {
  const families = UPGRADE_IDS.filter((id) => feat.outcome.stats[id]).map((id) => UPGRADES[id].family);
  return Math.max(0, ...families.map((family) => families.filter((other) => other === family).length));
}

export const blockoutTrophies: readonly Trophy[] = [
  inOneRun('breakthrough', 1, statUnder(blockoutRules, 'walls')),
  inOneRun('demolition', 5, statUnder(blockoutRules, 'walls')),
  inOneRun('ricochet', 10, statUnder(blockoutRules, 'bestCombo')),
  inOneRun('rainbow', 5, rarestColour),
  inOneRun('mole', WALLS_PER_ZONE, statUnder(expeditionRules, 'walls')),
  inOneRun('engine', 3, statUnder(expeditionRules, 'bosses')),
  inOneRun('core', WALLS_TO_ENDING, statUnder(expeditionRules, 'walls')),
  inOneRun('specialist', 5, largestFamily),
  inOneRun('avalanche', 50, statUnder(expeditionRules, 'bestCombo')),
];
