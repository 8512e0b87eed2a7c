import { THING } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';
import type { Situation } from '../../../rules/turn';
import { tilesWith } from './tiles';
import { RowStore } from './row-store';

/** Tile 0 is a wall, so it can stand for a box that has filled a trap. */
const NO_BOX = 0;

/**
 * Numbers the layouts that a search meets. A layout is where the things are, and how many keys the hero holds.
 * The first is number 0.
 */
export class Layouts {
  /** A row is the keys held, a bit for each slot, and the boxes in order. */
  readonly store: RowStore;
  /** The tiles whose thing can only vanish. */
  private readonly slots: number[];
  private readonly slotAt: Int32Array;
  private readonly boxesAt: number;
  private loaded = 0;

  /** `current` is the situation that `load` changes. */
  constructor(
    private readonly level: Level,
    private readonly current: Situation,
  ) {
    const { things, keys } = current;
    const boxes = tilesWith(things, THING.box);
    const vanishing = [THING.gem, THING.key, THING.gate, ...(boxes.length > 0 ? [THING.trap] : [])];
    this.slots = vanishing.flatMap((thing) => tilesWith(things, thing));
    this.slotAt = new Int32Array(things.length);
    this.boxesAt = 1 + Math.ceil(this.slots.length / 32);
    this.store = new RowStore(this.boxesAt + boxes.length);
    const { draft } = this.store;
    draft[0] = keys;
    this.slots.forEach((tile, slot) => {
      this.slotAt[tile] = slot;
      draft[1 + (slot >> 5)]! |= 1 << slot;
    });
    draft.set(boxes, this.boxesAt);
    this.store.add();
  }

  load(layout: number): void {
    if (layout === this.loaded) return;
    const { current, boxesAt, level } = this;
    const { rows, length } = this.store;
    const { things } = current;
    const before = this.loaded * length;
    const at = layout * length;
    for (let word = boxesAt; word < length; word++) things[rows[before + word]!] = THING.none;
    for (let word = 1; word < boxesAt; word++) {
      for (let differ = rows[before + word]! ^ rows[at + word]!; differ !== 0; differ &= differ - 1) {
        const bit = 31 - Math.clz32(differ & -differ);
        const tile = this.slots[(word - 1) * 32 + bit]!;
        const isThere = (rows[at + word]! >> bit) & 1;
        things[tile] = isThere ? level.things[tile]! : THING.none;
        if (level.things[tile] === THING.gem) current.gemsLeft += isThere ? 1 : -1;
      }
    }
    for (let word = boxesAt; word < length; word++)
      if (rows[at + word] !== NO_BOX) things[rows[at + word]!] = THING.box;
    current.keys = rows[at]!;
    this.loaded = layout;
  }

  /** The number of the layout that a turn's changes have made of the loaded one. */
  after(changes: readonly number[]): number {
    if (changes.length === 0) return this.loaded;
    const { draft, rows, length } = this.store;
    for (let word = 1; word < length; word++) draft[word] = rows[this.loaded * length + word]!;
    draft[0] = this.current.keys;
    for (let index = 0; index < changes.length; index += 2) {
      const tile = changes[index]!;
      const was = changes[index + 1];
      if (was === THING.box) this.moveBox(tile, changes[index + 3] === THING.trap ? NO_BOX : changes[index + 2]!);
      else if (was !== THING.none) draft[1 + (this.slotAt[tile]! >> 5)]! &= ~(1 << this.slotAt[tile]!);
    }
    return this.store.add();
  }

  /** Writes the tiles of a layout's boxes, and returns how many there are. */
  readBoxes(layout: number, into: Int32Array): number {
    const { rows, length } = this.store;
    let count = 0;
    for (let at = layout * length + this.boxesAt; at < (layout + 1) * length; at++) {
      if (rows[at] !== NO_BOX) into[count++] = rows[at]!;
    }
    return count;
  }

  /** Boxes are alike, so they are kept in order: two that swap places give the same row. */
  private moveBox(from: number, to: number): void {
    const { draft, length } = this.store;
    let place = this.boxesAt;
    while (draft[place] !== from) place++;
    for (; place > this.boxesAt && draft[place - 1]! > to; place--) draft[place] = draft[place - 1]!;
    for (; place + 1 < length && draft[place + 1]! < to; place++) draft[place] = draft[place + 1]!;
    draft[place] = to;
  }
}
