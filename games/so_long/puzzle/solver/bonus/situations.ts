import type { Level } from '../../rules/level';
import { THING } from '../../../shared/pieces';
import { type Move, type Situation, STAY, type Turn } from '../../rules/turn';
import { MOVE_LETTERS } from '../../rules/route';

const MOST_WORDS = 1 << 26;
export const NO_PARENT = -1;

/** The situations that a search has met, each stored once as a row of numbers, with the move that led to it. */
export class Situations {
  count = 0;
  /** The one that `load` fills, for the rules to play on. */
  readonly current: Situation;
  /** The tiles whose thing can only vanish: the gems first, in the level's order. */
  private readonly slots: number[];
  private readonly slotAt = new Map<number, number>();
  private readonly boxesAt: number;
  private readonly enemiesAt: number;
  private readonly stride: number;
  private readonly row: Int32Array;
  private readonly loaded: Int32Array;
  private rows: Int32Array;
  private links = new Int32Array(1024);
  private table = new Int32Array(2048);

  /** A row is the hero's tile, the keys held, a bit for each slot, the boxes in order, and the enemies. */
  constructor(
    private readonly level: Level,
    from: Situation,
  ) {
    const tiles = (...kinds: number[]): number[] =>
      [...level.things.keys()].filter((tile) => kinds.includes(level.things[tile]!));
    this.slots = [...level.gems, ...tiles(THING.key, THING.gate, THING.trap)];
    this.slots.forEach((tile, slot) => this.slotAt.set(tile, slot));
    this.boxesAt = 2 + Math.ceil(this.slots.length / 32);
    const boxes = [...from.things.keys()].filter((tile) => from.things[tile] === THING.box);
    this.enemiesAt = this.boxesAt + boxes.length;
    this.stride = this.enemiesAt + from.enemies.length;
    this.rows = new Int32Array(1024 * this.stride);
    this.current = { ...from, things: from.things.slice() };
    this.row = new Int32Array(this.stride);
    this.loaded = new Int32Array(this.stride);
    this.slots.forEach((tile, slot) => {
      if (from.things[tile] === level.things[tile]) this.loaded[2 + (slot >> 5)]! |= 1 << slot;
    });
    this.loaded.set(boxes, this.boxesAt);
    this.add(NO_PARENT, null);
  }

  get isFull(): boolean {
    return (this.count + 8) * (this.stride + 4) >= MOST_WORDS;
  }

  load(id: number): void {
    const { loaded, rows, current, boxesAt, enemiesAt } = this;
    const { things } = current;
    const at = id * this.stride;
    for (let word = boxesAt; word < enemiesAt; word++) things[loaded[word]!] = THING.none;
    for (let word = 2; word < boxesAt; word++) {
      for (let differ = loaded[word]! ^ rows[at + word]!; differ !== 0; differ &= differ - 1) {
        const bit = 31 - Math.clz32(differ & -differ);
        const tile = this.slots[(word - 2) * 32 + bit]!;
        const isThere = (rows[at + word]! >> bit) & 1;
        things[tile] = isThere ? this.level.things[tile]! : THING.none;
        if (this.level.things[tile] === THING.gem) current.gemsLeft += isThere ? 1 : -1;
      }
    }
    for (let word = 0; word < enemiesAt; word++) loaded[word] = rows[at + word]!;
    for (let word = boxesAt; word < enemiesAt; word++) if (loaded[word] !== 0) things[loaded[word]!] = THING.box;
    current.tile = loaded[0]!;
    current.keys = loaded[1]!;
    current.enemies = rows.subarray(at + enemiesAt, at + this.stride);
  }

  /** Stores `current`, which `played` has made of the loaded one. Returns its id, which is below `count` before if it was known. */
  add(parent: number, played: Turn | null): number {
    const { row, current, stride } = this;
    row.set(this.loaded);
    row[0] = current.tile;
    row[1] = current.keys;
    row.set(current.enemies, this.enemiesAt);
    if (played) this.applyChanges(played.changes);

    let place = this.placeOf(row, 0);
    for (; this.table[place] !== 0; place = (place + 1) & (this.table.length - 1)) {
      const at = (this.table[place]! - 1) * stride;
      let word = 0;
      while (word < stride && this.rows[at + word] === row[word]) word++;
      if (word === stride) return this.table[place]! - 1;
    }
    const id = this.count++;
    this.rows.set(row, id * stride);
    this.table[place] = id + 1;
    this.link(id, parent, played?.move ?? STAY);
    if (this.count === this.links.length) this.grow();
    return id;
  }

  link(id: number, parent: number, move: Move): void {
    this.links[id] = (parent << 3) | move;
  }

  routeTo(id: number): string {
    const letters: string[] = [];
    for (let link = this.links[id]!; link >> 3 !== NO_PARENT; link = this.links[link >> 3]!)
      letters.push(MOVE_LETTERS[link & 7]!);
    return letters.reverse().join('');
  }

  private applyChanges(changes: readonly number[]): void {
    const { row } = this;
    for (let index = 0; index < changes.length; index += 2) {
      const [tile, was] = [changes[index]!, changes[index + 1]];
      if (was === THING.box) {
        const boxes = row.subarray(this.boxesAt, this.enemiesAt);
        // Tile 0 is a wall, so it can stand for a box that has filled a trap.
        boxes[boxes.indexOf(tile)] = changes[index + 3] === THING.trap ? 0 : changes[index + 2]!;
        boxes.sort();
      } else if (was !== THING.none) {
        const slot = this.slotAt.get(tile)!;
        row[2 + (slot >> 5)]! &= ~(1 << slot);
      }
    }
  }

  private placeOf(words: Int32Array, at: number): number {
    let hash = 0;
    for (let word = at; word < at + this.stride; word++) {
      hash = Math.imul(hash ^ words[word]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash & (this.table.length - 1);
  }

  private grow(): void {
    this.rows = doubled(this.rows);
    this.links = doubled(this.links);
    this.table = new Int32Array(this.table.length * 2);
    for (let id = 0; id < this.count; id++) {
      let place = this.placeOf(this.rows, id * this.stride);
      while (this.table[place] !== 0) place = (place + 1) & (this.table.length - 1);
      this.table[place] = id + 1;
    }
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const grown = new Int32Array(numbers.length * 2);
  grown.set(numbers);
  return grown;
}
