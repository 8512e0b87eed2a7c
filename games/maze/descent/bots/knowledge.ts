import { opensStairs } from '../rules/floors';
import { crowFlies } from '../rules/grid';
import { glintReach } from '../rules/relics';
import { isHeard, isHungry } from '../rules/senses';
import type { DescentState, Find, Grid, Hunter } from '../rules/state';

/** The floor as a hopeful player pictures it: whatever has not been seen, and could be a passage, is one. */
export function picturedFloor({ floor, seen }: DescentState, hasReadMap: boolean): Grid {
  const { width, height } = floor;
  const open = floor.open.slice();
  for (let y = 1; y < height - 1 && !hasReadMap; y++) {
    for (let x = 1; x < width - 1; x++) if (!seen[y * width + x]) open[y * width + x] = (x | y) & 1;
  }
  return { width, height, open };
}

/** Seals glow through the dark, as the stairs do. */
export function noticedFinds(state: DescentState): Find[] {
  const { floor, seen, player } = state;
  const reach = glintReach(state);
  return floor.finds.filter(
    (find) => seen[find.tile] === 1 || opensStairs(find) || crowFlies(floor, find.tile, player.tile) <= reach,
  );
}

export function heardHunters(state: DescentState): Hunter[] {
  return state.hunters.filter((hunter) => isHungry(hunter) && isHeard(state, hunter));
}
