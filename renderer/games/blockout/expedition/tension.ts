import type { ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import { ramp } from '../../../platform/sound/tension';
import { tension as wallTension } from '../shared/tension';

/** The wall's tension, raised as a boss loses health. It is zero during a choice. */
export function tension({ state }: { readonly state: ExpeditionState }): number {
  const { phase, boss } = state;
  if (phase === 'choosing' || phase === 'surfacing' || phase === 'ending') return 0;
  return Math.max(wallTension({ state }), boss ? 0.65 + 0.35 * ramp(boss.hits, boss.fullHits, 0) : 0);
}
