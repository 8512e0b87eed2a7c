import { BOSSES, type BossKind } from './catalogue';
import { UPGRADE_IDS, type UpgradeId } from './upgrades';

/** An entry in a player's collection. It has no effect on play. */
export type Find = `${'offered' | 'taken'} ${UpgradeId}` | `${'met' | 'beaten'} ${BossKind}`;

export const FINDS: readonly Find[] = [
  ...UPGRADE_IDS.flatMap((id) => [`offered ${id}`, `taken ${id}`] as const),
  ...BOSSES.flatMap((kind) => [`met ${kind}`, `beaten ${kind}`] as const),
];
