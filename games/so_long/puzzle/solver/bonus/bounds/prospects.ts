import { GROUND, THING } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';
import type { Situation } from '../../../rules/turn';
import { RowStore } from '../states/row-store';
import { stridesOf, tilesWith } from '../states/tiles';
import { canPush, StuckBoxes } from './box-reach';
import { PASSAGE } from './flood';

/** A corner that no shortest walk needs, since the tile across from it is open. */
function isNook(level: Level, tile: number): boolean {
  const [one, other, third] = stridesOf(level).filter((stride) => !level.walls[tile + stride]);
  return other === undefined || (third === undefined && one !== -other && !level.walls[tile + one! + other]);
}

/**
 * Sums boxes up by what they can still do: which are stuck for good, and which traps and tiles beside ice the others
 * might get to. A stuck box is a wall, which may stop a slide just where that is needed, so it is not a loss in itself.
 */
export class Prospects {
  /** Of the latest `of`: the boxes that might still fill a trap. */
  fillers = 0;
  /** A row has a bit for each tile in `tiles` that a box might get to, then one for each with a stuck box. */
  private readonly store: RowStore;
  private readonly tiles: number[];
  private readonly bitAt: Int32Array;
  private readonly words: number;
  private readonly stuck: StuckBoxes;
  private readonly reaches: (Int32Array | undefined)[];
  private readonly traps: number[];
  /** For each bit, those of the tiles one push on. */
  private readonly pushesFrom: number[][];
  /** A row's bits that make a difference to the hero. The others are left out, so that more layouts share a prospect. */
  private readonly matters: Int32Array;

  constructor(
    private readonly level: Level,
    { things }: Situation,
    boxTiles: ReadonlySet<number>,
  ) {
    this.tiles = [...boxTiles];
    this.bitAt = new Int32Array(things.length);
    this.tiles.forEach((tile, bit) => (this.bitAt[tile] = bit));
    this.words = Math.ceil(this.tiles.length / 32);
    this.store = new RowStore(2 * this.words);
    this.stuck = new StuckBoxes(level);
    this.reaches = Array.from(this.tiles, () => undefined);
    this.traps = tilesWith(things, THING.trap).filter((tile) => boxTiles.has(tile));
    const strides = stridesOf(level);
    this.pushesFrom = this.tiles.map((tile) =>
      strides.filter((stride) => canPush(level, tile, stride)).map((stride) => this.bitAt[tile + stride]!),
    );
    this.matters = new Int32Array(2 * this.words);
    this.tiles.forEach((tile, bit) => {
      const isBesideIce = strides.some((stride) => level.ground[tile + stride] === GROUND.ice);
      if (isBesideIce || things[tile] === THING.trap) this.matters[bit >> 5]! |= 1 << bit;
      if (isBesideIce || !isNook(level, tile)) this.matters[this.words + (bit >> 5)]! |= 1 << bit;
    });
  }

  /** The number of these boxes' prospect. */
  of(boxes: Int32Array, count: number, things: Uint8Array): number {
    const { words, bitAt, traps } = this;
    const { draft } = this.store;
    const { isStuck } = this.stuck;
    for (let word = 0; word < draft.length; word++) draft[word] = 0;
    this.stuck.find(boxes, count);
    this.fillers = 0;
    for (let box = 0; box < count; box++) {
      const tile = boxes[box]!;
      const bit = bitAt[tile]!;
      if (isStuck[tile]) draft[words + (bit >> 5)]! |= (1 << bit) & this.matters[words + (bit >> 5)]!;
      else {
        const reach = (this.reaches[bit] ??= this.reachOf(tile));
        for (let word = 0; word < words; word++) draft[word]! |= reach[word]!;
        let fills = 0;
        for (const trap of traps) if (things[trap] === THING.trap) fills |= reach[bitAt[trap]! >> 5]! >> bitAt[trap]!;
        this.fillers += fills & 1;
      }
      isStuck[tile] = 0;
    }
    return this.store.add();
  }

  /** The level's tiles under a prospect, with nothing else on them. */
  passagesOf(prospect: number): Uint8Array {
    const { rows, length } = this.store;
    const passages = this.level.walls.map((wall) => wall * PASSAGE.wall);
    this.tiles.forEach((tile, bit) => {
      const at = prospect * length + (bit >> 5);
      if ((rows[at]! >> bit) & 1) passages[tile] = PASSAGE.mayStop;
      if ((rows[at + this.words]! >> bit) & 1) passages[tile] = PASSAGE.wall;
    });
    return passages;
  }

  private reachOf(box: number): Int32Array {
    const reach = new Int32Array(this.words);
    const queue = [this.bitAt[box]!];
    reach[queue[0]! >> 5] = 1 << queue[0]!;
    for (const bit of queue) {
      for (const next of this.pushesFrom[bit]!) {
        if ((reach[next >> 5]! >> next) & 1) continue;
        reach[next >> 5]! |= 1 << next;
        queue.push(next);
      }
    }
    return reach.map((bits, word) => bits & this.matters[word]!);
  }
}
