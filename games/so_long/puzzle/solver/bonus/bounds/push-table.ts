import type { Level } from '../../../rules/level';
import type { Budget } from '../../search/budget';
import { FAR, stridesOf } from '../states/tiles';
import { canPush } from './box-reach';
import type { Distances } from './distances';
import { Flood } from './flood';

/** What it takes to bring one box into any of some traps, with the other boxes out of the way. */
export interface PushTable {
  /** By the box's tile: where its row of `moves` begins. The boxes that can fill no trap share the first row. */
  readonly rowAt: Int32Array;
  /** By that plus the hero's tile. */
  readonly moves: Int32Array;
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
  const flood = new Flood(level, budget);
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

  const rowAt = new Int32Array(tiles);
  pushed.forEach((tile, row) => (rowAt[tile] = (row + 1) * tiles));
  const moves = new Int32Array((pushed.length + 1) * tiles).fill(FAR);
  const queue: number[] = [];
  let further = 1;
  const reach = (boxTile: number, hero: number): void => {
    if (hero === boxTile || moves[rowAt[boxTile]! + hero] !== FAR) return;
    moves[rowAt[boxTile]! + hero] = further;
    queue.push(boxTile, hero);
  };
  for (const trap of traps)
    for (const stride of strides) if (comesFrom(trap, stride)) reach(trap - stride, trap - 2 * stride);
  for (let head = 0; head < queue.length; head += 2) {
    const box = queue[head]!;
    const hero = queue[head + 1]!;
    const stride = box - hero;
    further = moves[rowAt[box]! + hero]! + 1;
    for (let index = flood.findOrigins(passages, hero) - 1; index >= 0; index--) reach(box, flood.origins[index]!);
    if (strides.includes(stride) && comesFrom(box, stride)) reach(hero, hero - stride);
  }
  return { rowAt, moves, pushes };
}
