import { GROUND } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';
import { canStandOn, stridesOf } from '../states/tiles';

/** Whether the walls, exits and portals let a box on a tile be pushed one way. */
export function canPush(level: Level, tile: number, stride: number): boolean {
  const ahead = level.ground[tile + stride];
  const isFree = level.walls[tile + stride] === 0 && ahead !== GROUND.exit && ahead !== GROUND.portal;
  return isFree && canStandOn(level, tile - stride);
}

/** The tiles that boxes on these tiles might ever be on. A box along a wall never leaves it, nor one its corner. */
export function boxReach(level: Level, boxes: readonly number[]): Set<number> {
  const strides = stridesOf(level);
  const reach = new Set(boxes);
  for (const tile of reach) for (const stride of strides) if (canPush(level, tile, stride)) reach.add(tile + stride);
  return reach;
}

/** Finds the boxes that can never move again, because walls or other such boxes hold them. */
export class StuckBoxes {
  /** 1 on the tile of each stuck box, after `find`. */
  readonly isStuck: Uint8Array;
  private readonly strides: number[];

  constructor(private readonly level: Level) {
    this.isStuck = new Uint8Array(level.walls.length);
    this.strides = stridesOf(level);
  }

  /** Takes every box for stuck, then frees each that the rest would let move. The caller clears `isStuck` after use. */
  find(boxes: Int32Array, count: number): void {
    const { isStuck } = this;
    for (let box = 0; box < count; box++) isStuck[boxes[box]!] = 1;
    for (let freed = true; freed;) {
      freed = false;
      for (let box = 0; box < count; box++) {
        if (!isStuck[boxes[box]!] || !this.canMove(boxes[box]!)) continue;
        isStuck[boxes[box]!] = 0;
        freed = true;
      }
    }
  }

  private canMove(tile: number): boolean {
    const { isStuck, level } = this;
    for (const stride of this.strides) {
      if (!isStuck[tile + stride] && !isStuck[tile - stride] && canPush(level, tile, stride)) return true;
    }
    return false;
  }
}
