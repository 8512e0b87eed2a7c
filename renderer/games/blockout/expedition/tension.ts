import type { ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import { ramp } from '../../../platform/sound/tension';
import { tension as wallTension } from '../shared/tension';

/** As in Classic, but a boss raises it the more it is hurt, and a choice is made in peace. */
export function tension({ state }: { readonly state: ExpeditionState }): number {
  const { phase, boss } = state;
  if (phase === 'choosing' || phase === 'ending') return 0;
  return Math.max(wallTension({ state }), boss ? 0.65 + 0.35 * ramp(boss.hits, boss.fullHits, 0) : 0);
}
