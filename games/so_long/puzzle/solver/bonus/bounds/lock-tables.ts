import { THING } from '../../../../shared/pieces';
import { type Level, throughPortal } from '../../../rules/level';
import type { Situation } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import { RowStore } from '../states/row-store';
import { FAR, stridesOf, tilesWith } from '../states/tiles';
import { Flood, PASSAGE } from './flood';
import type { Prospects } from './prospects';

/** For all the tables together. Once they are used up, a new table says nothing. */
const MOST_CELLS = 1 << 22;
const WORK = { table: 1500, reachedTile: 50 };

export interface LockTable {
  /** From each tile to a win. */
  readonly moves: Int32Array;
  /** The fewest moves that follow the step onto the last trap, on a route that uses all its fills. */
  readonly afterFills: number;
}

/**
 * The fewest moves in a simpler game, which has no enemies and whose boxes need no pushing. Keys and gates work as they
 * do in the real one, and the hero may step onto so many of the traps that a box might get to.
 */
export class LockTables {
  readonly saysNothing: LockTable;
  /** A row is a prospect, a bit for each item that is still there, the keys held, and the traps that may yet be filled. */
  private readonly store = new RowStore(4);
  private readonly tables: LockTable[] = [];
  private readonly passages = new Map<number, Uint8Array>();
  private readonly withinReach = new Map<number, number>();
  private readonly flood: Flood;
  /** The bits of the gates and traps, and those of the gems. */
  private readonly barriers: number;
  private readonly gems: number;
  private readonly lastingTraps: number[];

  /** `items` are the tiles of the keys, gates, traps and gems that the tables keep track of, 30 at most. */
  constructor(
    private readonly level: Level,
    private readonly from: Situation,
    private readonly items: readonly number[],
    private readonly prospects: Prospects,
    private readonly budget: Budget,
  ) {
    const bitsOf = (thing: number): number =>
      items.reduce((bits, tile, item) => bits | (Number(from.things[tile] === thing) << item), 0);
    this.flood = new Flood(level, budget);
    this.saysNothing = { moves: new Int32Array(level.walls.length), afterFills: 0 };
    this.barriers = bitsOf(THING.gate) | bitsOf(THING.trap);
    this.gems = bitsOf(THING.gem);
    this.lastingTraps = tilesWith(from.things, THING.trap).filter((tile) => !items.includes(tile));
  }

  get(prospect: number, present: number, keys: number, fills: number): LockTable {
    const { store, tables } = this;
    const { draft, count } = store;
    draft[0] = prospect;
    draft[1] = present;
    draft[2] = keys;
    draft[3] = fills;
    const id = store.add();
    if (id < count) return tables[id]!;
    tables.push(this.saysNothing);
    const hasRoom = count * this.level.walls.length < MOST_CELLS && !this.budget.isSpent;
    return hasRoom ? (tables[id] = this.build(prospect, present, keys, fills)) : this.saysNothing;
  }

  /** Each item is a goal, which costs what the table without that item says. */
  private build(prospect: number, present: number, keys: number, fills: number): LockTable {
    const { level, from } = this;
    const passages = this.barePassages(prospect).slice();
    const isOpen = (present & this.gems) === 0;
    const goals = isOpen ? [...level.exits] : [];
    const costs = goals.map(() => 0);
    const withinReach = this.itemsWithinReach(present & this.barriers);
    let afterFills = FAR;
    this.budget.spend(WORK.table);
    for (const exit of level.exits)
      passages[exit] = isOpen ? PASSAGE.goalOrStop : level.hatch ? PASSAGE.open : PASSAGE.wall;
    this.items.forEach((tile, item) => {
      if (!(present & (1 << item))) return;
      const thing = from.things[tile];
      const [isGate, isTrap] = [thing === THING.gate, thing === THING.trap];
      const canEnter = isGate ? keys > 0 : !isTrap || (fills > 0 && passages[tile] === PASSAGE.mayStop);
      // One box may fill a trap and another stop a slide there, before the hero has stepped onto it.
      passages[tile] = isGate
        ? PASSAGE.gate
        : isTrap && passages[tile] === PASSAGE.mayStop
          ? PASSAGE.goalOrStop
          : PASSAGE.goal;
      if (!canEnter || !(withinReach & (1 << item))) return;
      const keysAfter = keys + Number(thing === THING.key) - Number(isGate);
      const next = this.get(prospect, present ^ (1 << item), keysAfter, fills - Number(isTrap));
      afterFills = Math.min(afterFills, isTrap && fills === 1 ? next.moves[tile]! : next.afterFills);
      goals.push(tile);
      costs.push(next.moves[tile]!);
    });
    return { moves: this.flood.movesTo(passages, goals, costs), afterFills };
  }

  private barePassages(prospect: number): Uint8Array {
    let passages = this.passages.get(prospect);
    if (passages) return passages;
    this.passages.set(prospect, (passages = this.prospects.passagesOf(prospect)));
    for (const tile of this.lastingTraps) passages[tile] = PASSAGE.goal;
    return passages;
  }

  /** The items that the hero might get to while these gates and traps remain. */
  private itemsWithinReach(barriers: number): number {
    let bits = this.withinReach.get(barriers);
    if (bits !== undefined) return bits;
    const { level, items } = this;
    const isShut = level.walls.slice();
    const isReached = new Uint8Array(isShut.length);
    for (const tile of [...this.lastingTraps, ...items.filter((_, item) => barriers & (1 << item))]) isShut[tile] = 1;
    const strides = stridesOf(level);
    const reached = [this.from.tile];
    for (const tile of reached) {
      for (const stride of strides) {
        const next = throughPortal(level, tile + stride);
        if (!isReached[next] && !isShut[next]) reached.push(next);
        isReached[next] = 1;
      }
    }
    this.budget.spend(WORK.reachedTile * reached.length);
    bits = items.reduce((sum, tile, item) => sum | (isReached[tile]! << item), 0);
    this.withinReach.set(barriers, bits);
    return bits;
  }
}
