import { GROUND, THING } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';
import { MOVE_LETTERS } from '../../../rules/route';
import { type Move, playTurn, type Situation, STAY, takeBack, type Turn } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import { stridesOf } from './tiles';
import { Formations } from './formations';
import { Layouts } from './layouts';
import { doubled, RowStore } from './row-store';

/** For one search. The step that passes it can double its largest array. */
const MOST_BYTES = 1 << 27;
const NO_ENEMIES = new Int32Array(0);
const NONE = -1;
const WORK = { state: 450, layoutWord: 25, ruledMove: 150, enemy: 12, enemyStep: 60 };

export interface Visitor {
  /** Called for each state one move on. Meanwhile `States.current` has its hero and its things. */
  visit(state: number, layout: number, move: Move): void;
}

/** Numbers the states that a search meets, and keeps the way to each. A state is a tile, a layout and a formation. */
export class States {
  /** Its enemies are left out: they are in `formations`. */
  readonly current: Situation;
  readonly layouts: Layouts;
  private readonly formations: Formations;
  private readonly store = new RowStore(3);
  /** For each state: the moves of the shortest way to it so far, and that way's last state and move. */
  private ways = new Int32Array(128);
  private readonly strides: number[];
  private readonly workPerState: number;

  constructor(
    private readonly level: Level,
    from: Situation,
    private readonly budget: Budget,
  ) {
    this.current = { ...from, things: from.things.slice(), enemies: NO_ENEMIES };
    this.layouts = new Layouts(level, this.current);
    this.formations = new Formations(level, from);
    this.strides = stridesOf(level);
    const { isFixed, hasChasers } = this.formations;
    const perEnemy = WORK.enemy + (isFixed ? 0 : hasChasers ? 3 : 1) * WORK.enemyStep;
    this.workPerState = WORK.state + WORK.layoutWord * this.layouts.store.length + perEnemy * from.enemies.length;
    budget.spend(level.walls.length);
    this.add(from.tile, 0, 0);
    this.ways[0] = 0;
  }

  get isFull(): boolean {
    return (
      this.store.bytes + this.ways.byteLength + this.layouts.store.bytes + this.formations.store.bytes > MOST_BYTES
    );
  }

  depthOf(state: number): number {
    return this.ways[2 * state]!;
  }

  /** Keeps this way to a state if it is the shortest so far, and says whether it is. */
  reach(state: number, parent: number, move: Move): boolean {
    const { ways } = this;
    const depth = ways[2 * parent]! + 1;
    if (ways[2 * state] !== NONE && ways[2 * state]! <= depth) return false;
    ways[2 * state] = depth;
    ways[2 * state + 1] = (parent << 3) | move;
    return true;
  }

  /** Lets a later way reach the state afresh. */
  forget(state: number): void {
    this.ways[2 * state] = NONE;
  }

  /** Tries each move from a state. Returns the whole route if one of them wins. */
  expand(state: number, visitor: Visitor): string | undefined {
    const { level, current, formations } = this;
    const { things } = current;
    const tile = this.store.rows[3 * state]!;
    const layout = this.store.rows[3 * state + 1]!;
    const formation = this.store.rows[3 * state + 2]!;
    const hasEnemies = formations.store.length > 0;
    this.budget.spend(this.workPerState);
    this.layouts.load(layout);
    let afterPlainMove = hasEnemies ? NONE : 0;
    for (let move = 0 as Move; move < STAY || (move === STAY && hasEnemies); move++) {
      const next = move === STAY ? tile : tile + this.strides[move]!;
      if (level.walls[next]) continue;
      // Most moves are steps onto bare floor, which need no call to the rules.
      if (move === STAY || (things[next] === THING.none && level.ground[next] === GROUND.plain)) {
        if (hasEnemies && formations.holds(formation, next)) continue;
        current.tile = next;
        if (afterPlainMove === NONE || formations.hasChasers) afterPlainMove = formations.after(formation, current);
        if (!formations.holds(afterPlainMove, next))
          visitor.visit(this.add(next, layout, afterPlainMove), layout, move);
        continue;
      }
      current.tile = tile;
      if (this.playByRules(move, formation, visitor)) return this.routeTo(state) + MOVE_LETTERS[move]!;
    }
    return undefined;
  }

  /** Whether the move wins. */
  private playByRules(move: Move, formation: number, visitor: Visitor): boolean {
    const { current, formations } = this;
    this.budget.spend(WORK.ruledMove);
    const played = playTurn(this.level, current, move);
    if (!played) return false;
    const hasEnemies = formations.store.length > 0;
    const fate = hasEnemies && this.meetsEnemy(played, formation) ? 'caught' : current.fate;
    if (fate === 'playing') {
      const next = hasEnemies ? formations.after(formation, current) : 0;
      if (!formations.holds(next, current.tile)) {
        const layout = this.layouts.after(played.changes);
        visitor.visit(this.add(current.tile, layout, next), layout, move);
      }
    }
    takeBack(current, played);
    return fate === 'won';
  }

  /** Whether an enemy stands on a tile that the hero or a box entered. */
  private meetsEnemy({ move, from, entered, changes }: Turn, formation: number): boolean {
    const stride = this.strides[move]!;
    for (let tile = entered; tile !== from; tile -= stride) if (this.formations.holds(formation, tile)) return true;
    return changes[1] === THING.box && this.formations.holds(formation, changes[2]!);
  }

  private add(tile: number, layout: number, formation: number): number {
    const { store } = this;
    const { draft, count } = store;
    draft[0] = tile;
    draft[1] = layout;
    draft[2] = formation;
    const state = store.add();
    if (state < count) return state;
    if (2 * state === this.ways.length) this.ways = doubled(this.ways);
    this.ways[2 * state] = NONE;
    return state;
  }

  private routeTo(state: number): string {
    const letters: string[] = [];
    for (; state !== 0; state = this.ways[2 * state + 1]! >> 3)
      letters.push(MOVE_LETTERS[this.ways[2 * state + 1]! & 7]!);
    return letters.reverse().join('');
  }
}

/** The moves that are left from the state being visited, which `depth` moves led to. `FAR` or more: nothing wins. */
export type Estimate = (layout: number, depth: number) => number;

/** An estimate belongs to one search, since it remembers what it has worked out by the layout's number. */
export type Estimator = (states: States) => Estimate;
