import { EARSHOT, LOW_OIL } from '../../../../games/maze/descent/rules/constants';
import { isHungry } from '../../../../games/maze/descent/rules/senses';
import type { DescentState, Hunter } from '../../../../games/maze/descent/rules/state';
import { ramp, tilesApart } from '../../../platform/sound/tension';

/** Grows as the lantern runs low and as a hunter comes within earshot. A sleeping one is not given away. */
export function tension({ state: { floor, player, hunters, oil } }: { readonly state: DescentState }): number {
  const threat = (hunter: Hunter): number => {
    const { mood, tile } = hunter;
    if (mood === 'hunting') return 1;
    if (!isHungry(hunter)) return 0;
    return 0.8 * ramp(tilesApart(player.tile, tile, floor.width), EARSHOT, 2);
  };
  return Math.max(0.3 * ramp(floor.depth, 0, 8), ramp(oil, 2 * LOW_OIL, LOW_OIL / 3), ...hunters.map(threat));
}
