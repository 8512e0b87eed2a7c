import { GROUND, THING } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';
import { MOVE_LETTERS } from '../../../rules/route';
import { type Move, playTurn, type Situation, STAY, takeBack, type Turn } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import { stridesOf } from './tiles';
import { Formations } from './formations';
import { Layouts } from './layouts';
import { StateStore } from './state-store';

/** For one search: 128 MB. The step that passes it can double its largest array. */
const MOST_WORDS = 1 << 25;
/** More than these do not fit the processor's cache, and each takes longer. */
const CACHED_STATES = 1 << 15;
const NO_ENEMIES = new Int32Array(0);
const NONE = -1;
const WORK = { state: 500, uncached: 350, layoutWord: 25, ruledMove: 150, enemy: 16 };

export interface Visitor {
  /** Called for each state one move on. Meanwhile `States.current` has its hero and its things. */
  visit(state: number, layout: number, move: Move): void;
}

/** The states that a search meets, and the moves between them. A state is a tile, a layout and a formation. */
export class States {
  /** Its enemies are left out: they are in `formations`. */
  readonly current: Situation;
  readonly layouts: Layouts;
  readonly store: StateStore;
  private readonly formations: Formations;
  private readonly strides: number[];
  private readonly workPerState: number;

  constructor(
    private readonly level: Level,
    from: Situation,
    private readonly budget: Budget,
  ) {
    this.current = { ...from, things: from.things.slice(), enemies: NO_ENEMIES };
    this.layouts = new Layouts(level, this.current);
    this.formations = new Formations(level, from, budget);
    this.strides = stridesOf(level);
    this.workPerState = WORK.state + WORK.layoutWord * this.layouts.store.length + WORK.enemy * from.enemies.length;
    budget.spend(level.walls.length);
    this.store = new StateStore(from.tile);
  }

  get isFull(): boolean {
    return this.store.size + this.layouts.store.size + this.formations.store.size > MOST_WORDS;
  }

  /** Tries each move from a state. Returns the whole route if one of them wins. */
  expand(state: number, visitor: Visitor): string | undefined {
    const { level, current, formations } = this;
    const { things } = current;
    const tile = this.store.tileOf(state);
    const layout = this.store.layoutOf(state);
    const formation = this.store.formationOf(state);
    const hasEnemies = formations.store.length > 0;
    this.budget.spend(this.workPerState + (state > CACHED_STATES ? WORK.uncached : 0));
    this.layouts.load(layout);
    let afterPlainMove = hasEnemies ? NONE : 0;
    for (let move = 0 as Move; move < STAY || (move === STAY && hasEnemies); move++) {
      const next = move === STAY ? tile : tile + this.strides[move]!;
      if (level.walls[next] || things[next] === THING.trap) continue;
      // Most moves are steps onto bare floor, which need no call to the rules.
      if (move === STAY || (things[next] === THING.none && level.ground[next] === GROUND.plain)) {
        if (hasEnemies && formations.holds(formation, next)) continue;
        current.tile = next;
        if (afterPlainMove === NONE || formations.hasChasers) afterPlainMove = formations.after(formation, current);
        if (!formations.holds(afterPlainMove, next))
          visitor.visit(this.store.add(next, layout, afterPlainMove), layout, move);
        continue;
      }
      current.tile = tile;
      if (this.playByRules(move, formation, visitor)) return this.routeVia(state, move);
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
        visitor.visit(this.store.add(current.tile, layout, next), layout, move);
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

  private routeVia(state: number, last: Move): string {
    return [...this.store.movesTo(state), last].map((move) => MOVE_LETTERS[move]).join('');
  }
}

/** The moves that are left from the state being visited, which `depth` moves led to. `FAR` or more: nothing wins. */
export type Estimate = (layout: number, depth: number) => number;

/** An estimate belongs to one search, since it remembers what it has worked out by the layout's number. */
export type Estimator = (states: States) => Estimate;
