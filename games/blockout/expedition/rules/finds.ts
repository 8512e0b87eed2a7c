import { BOSSES, type BossKind, UPGRADE_IDS, type UpgradeId } from './catalogue';

/** An entry in a player's collection. It has no effect on play. */
export type Find = `${'offered' | 'taken'} ${UpgradeId}` | `${'met' | 'beaten'} ${BossKind}`;

export const FINDS: readonly Find[] = [
  ...UPGRADE_IDS.flatMap((id) => [`offered ${id}`, `taken ${id}`] as const),
  ...BOSSES.flatMap((kind) => [`met ${kind}`, `beaten ${kind}`] as const),
];
