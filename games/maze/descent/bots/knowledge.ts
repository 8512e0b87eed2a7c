import { GLINT } from '../rules/constants';
import { crowFlies, rowOf } from '../rules/grid';
import { isHeard, isHungry } from '../rules/hunters';
import type { DescentState, Find, Grid, Hunter } from '../rules/state';

/** The floor as a hopeful player pictures it: whatever has not been seen, and could be a passage, is one. */
export function picturedFloor({ floor, seen }: DescentState, hasReadMap: boolean): Grid {
  const { width, height } = floor;
  const open = floor.open.map((isOpen, tile) => {
    if (hasReadMap || seen[tile]) return isOpen;
    const [x, y] = [tile % width, rowOf(floor, tile)];
    return Number(x > 0 && y > 0 && x < width - 1 && y < height - 1 && (x % 2 === 1 || y % 2 === 1));
  });
  return { width, height, open };
}

export function noticedFinds({ floor, seen, player }: DescentState): Find[] {
  return floor.finds.filter(({ tile }) => seen[tile] === 1 || crowFlies(floor, tile, player.tile) <= GLINT);
}

export function heardHunters(state: DescentState): Hunter[] {
  return state.hunters.filter((hunter) => isHungry(hunter) && isHeard(state, hunter));
}
