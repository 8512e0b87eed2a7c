import type { Level } from '../../../rules/level';
import type { Budget } from '../../search/budget';
import { FAR, stridesOf } from '../states/tiles';
import { canPush } from './box-reach';
import type { Distances } from './distances';
import { Flood, WORK_PER_FLOODED_TILE } from './flood';

/** What it takes to bring one box into any of some traps, with the other boxes out of the way. */
export interface PushTable {
  /** By the box's tile, then the hero's: the moves. Undefined for a box that can fill none. */
  readonly moves: readonly (Int32Array | undefined)[];
  /** By the box's tile: the pushes among them. */
  readonly pushes: Int32Array;
}

/** Floods backward from the last push, over the pairs of the box's tile and the hero's. */
export function pushTable(
  level: Level,
  { passages, boxTiles }: Distances,
  traps: readonly number[],
  budget: Budget,
): PushTable {
  const tiles = passages.length;
  const strides = stridesOf(level);
  const flood = new Flood(level);
  const comesFrom = (tile: number, stride: number): boolean =>
    boxTiles.has(tile - stride) && canPush(level, tile - stride, stride);

  const pushes = new Int32Array(tiles).fill(FAR);
  const pushed = [...traps];
  for (const trap of traps) pushes[trap] = 0;
  for (const tile of pushed) {
    for (const stride of strides) {
      if (pushes[tile - stride] !== FAR || !comesFrom(tile, stride)) continue;
      pushes[tile - stride] = pushes[tile]! + 1;
      pushed.push(tile - stride);
    }
  }

  const moves = Array.from<unknown, Int32Array | undefined>({ length: tiles }, () => undefined);
  for (const tile of pushed) moves[tile] = new Int32Array(tiles).fill(FAR);
  const queue: number[] = [];
  let [box, further] = [0, 1];
  const reach = (boxTile: number, hero: number): void => {
    if (hero === boxTile || moves[boxTile]![hero] !== FAR) return;
    moves[boxTile]![hero] = further;
    queue.push(boxTile, hero);
  };
  const walk = (hero: number): void => reach(box, hero);
  for (const trap of traps)
    for (const stride of strides) if (comesFrom(trap, stride)) reach(trap - stride, trap - 2 * stride);
  for (let head = 0; head < queue.length; head += 2) {
    box = queue[head]!;
    const hero = queue[head + 1]!;
    const stride = box - hero;
    further = moves[box]![hero]! + 1;
    flood.origins(passages, hero, walk);
    if (strides.includes(stride) && comesFrom(box, stride)) reach(hero, hero - stride);
  }
  budget.spend(WORK_PER_FLOODED_TILE * queue.length);
  return { moves, pushes };
}
