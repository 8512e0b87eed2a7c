import type { Demo, DemoOptions } from '../../../core/mode';
import { Problem } from '../../../core/problem';
import { SKILLS } from '../../shared/bots/skill';
import { WALLS_TO_ENDING } from '../rules/catalogue';
import { TOP_RANK } from '../rules/ranks';
import { expeditionSetup } from '../rules/setup';
import type { ExpeditionLevel, ExpeditionState } from '../rules/state';
import { heldIn, UPGRADE_IDS, type UpgradeId } from '../rules/upgrades';
import { ExpeditionPilot } from './pilot';

function upgradeNamed(name: string): UpgradeId {
  const id = UPGRADE_IDS.find((known) => known === name);
  if (!id) throw new Problem('no-such-upgrade', { name, upgrades: UPGRADE_IDS.join(', ') });
  return id;
}

export function expeditionDemo(key: string, options: DemoOptions = {}): Demo<ExpeditionLevel, ExpeditionState> {
  const { bots = ['strong'], rank = 1, prefer = [] } = options;
  if (bots.length !== 1) throw new Problem('one-bot-only');
  if (rank > TOP_RANK) throw new Problem('no-such-rank', { most: TOP_RANK });
  return {
    setup: expeditionSetup(key, true, { rank, paddleKind: 'standard' }),
    title: '',
    bot: new ExpeditionPilot(SKILLS[bots[0]!], key, prefer.map(upgradeNamed)),
    jsonFields: ({ taken, stacks, wallsCleared }, { bricks, walls, bosses }) => ({
      bricks,
      walls,
      bosses,
      upgrades: taken,
      rank,
      won: wallsCleared >= WALLS_TO_ENDING,
      held: heldIn(stacks),
    }),
  };
}
