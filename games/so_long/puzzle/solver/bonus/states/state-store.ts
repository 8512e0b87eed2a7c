import type { Move } from '../../../rules/turn';
import { doubled } from './row-store';

const FIRST_CAPACITY = 512;
/** The words of a state: what it is, then the moves of the shortest way to it so far, and that way's last step. */
const TILE = 0;
const LAYOUT = 1;
const FORMATION = 2;
const DEPTH = 3;
const LINK = 4;
const WORDS = 5;
const UNREACHED = 0x7fffffff;

function hashOf(tile: number, layout: number, formation: number): number {
  // Neighbouring tiles of one layout land near each other, which spares the processor's cache.
  const scene = Math.imul(Math.imul(layout, 0x85ebca6b) + formation, 0x9e3779b1);
  return (scene ^ (scene >>> 15)) + 3 * tile;
}

/** Numbers the states from 0 on, and keeps the way to each. A search spends most of its time here, so it is no `RowStore`. */
export class StateStore {
  private count = 0;
  private words = new Int32Array(WORDS * FIRST_CAPACITY);
  /** Open addressing: a state's number plus one, or 0. */
  private table = new Int32Array(2 * FIRST_CAPACITY);

  /** The first state is on this tile, in layout 0 and formation 0. */
  constructor(tile: number) {
    this.add(tile, 0, 0);
    this.words[DEPTH] = 0;
  }

  get size(): number {
    return this.words.length + this.table.length;
  }

  add(tile: number, layout: number, formation: number): number {
    const { words, table } = this;
    const mask = table.length - 1;
    let place = hashOf(tile, layout, formation) & mask;
    for (; table[place] !== 0; place = (place + 1) & mask) {
      const at = WORDS * (table[place]! - 1);
      if (words[at + TILE] === tile && words[at + LAYOUT] === layout && words[at + FORMATION] === formation)
        return table[place]! - 1;
    }
    const state = this.count++;
    words[WORDS * state + TILE] = tile;
    words[WORDS * state + LAYOUT] = layout;
    words[WORDS * state + FORMATION] = formation;
    words[WORDS * state + DEPTH] = UNREACHED;
    table[place] = state + 1;
    if (2 * this.count === table.length) this.grow();
    return state;
  }

  tileOf(state: number): number {
    return this.words[WORDS * state + TILE]!;
  }

  layoutOf(state: number): number {
    return this.words[WORDS * state + LAYOUT]!;
  }

  formationOf(state: number): number {
    return this.words[WORDS * state + FORMATION]!;
  }

  depthOf(state: number): number {
    return this.words[WORDS * state + DEPTH]!;
  }

  /** Keeps this way to a state if it is the shortest so far, and says whether it is. */
  reach(state: number, parent: number, move: Move): boolean {
    const depth = this.depthOf(parent) + 1;
    if (this.depthOf(state) <= depth) return false;
    this.words[WORDS * state + DEPTH] = depth;
    this.words[WORDS * state + LINK] = (parent << 3) | move;
    return true;
  }

  /** Lets a later way reach the state afresh. */
  forget(state: number): void {
    this.words[WORDS * state + DEPTH] = UNREACHED;
  }

  movesTo(state: number): Move[] {
    const moves: Move[] = [];
    for (; state !== 0; state = this.words[WORDS * state + LINK]! >> 3)
      moves.push((this.words[WORDS * state + LINK]! & 7) as Move);
    return moves.reverse();
  }

  private grow(): void {
    this.words = doubled(this.words);
    const table = (this.table = new Int32Array(2 * this.table.length));
    const mask = table.length - 1;
    for (let state = 0; state < this.count; state++) {
      let place = hashOf(this.tileOf(state), this.layoutOf(state), this.formationOf(state)) & mask;
      while (table[place] !== 0) place = (place + 1) & mask;
      table[place] = state + 1;
    }
  }
}
