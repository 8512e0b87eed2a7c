import type { Bounds } from '../search/bounds';
import type { Network } from './network';
import { Relaxation } from './relaxation';

const WHOLE = 1e-5;
/** Cutting gives way to branching when this many rounds together gain less than `STALL_GAIN`. */
const STALL_ROUNDS = { root: 8, branch: 2 };
const STALL_GAIN = 0.05;
const TRIAL_VARIABLES = 8;
const TRIAL_PIVOTS = 25;
const UNTRIED_GAIN = 0.1;

/** A variable's bounds before a change. */
type Change = readonly [variable: number, lower: number, upper: number];

interface Split {
  readonly variable: number;
  /** One side keeps the variable at or below this, and the other above. */
  readonly floor: number;
  readonly upFirst: boolean;
}

/** Turns the values of the links into plans, and offers them as the best so far. */
export interface Observer {
  /** The values are a route, which must be offered. */
  onRoute(values: Float64Array): void;
  /** They are not, but may lead to one. */
  onFraction(values: Float64Array, pivots: number): void;
}

/** Searches for a route shorter than the best so far, until it has shown that there is none. */
export class BranchAndCut {
  private readonly bounds: Bounds;
  private readonly relaxation: Relaxation;
  private readonly observer: Observer;
  /** What splitting on each variable gained when it was last tried. */
  private readonly gains: Float64Array;
  private readonly changes: Change[] = [];

  constructor(network: Network, bounds: Bounds, observer: Observer) {
    this.bounds = bounds;
    this.relaxation = new Relaxation(network, bounds);
    this.observer = observer;
    this.gains = new Float64Array(this.relaxation.pins.length).fill(UNTRIED_GAIN);
  }

  run(): void {
    if (this.explore(0)) this.bounds.raise(Infinity);
  }

  /** Whether the branch was searched to its end. */
  private explore(depth: number): boolean {
    const outcome = this.tighten(depth);
    if (typeof outcome === 'boolean') return outcome;
    const { lower, upper } = this.relaxation.program;
    const { variable, floor, upFirst } = this.chooseSplit(outcome);
    for (const up of [upFirst, !upFirst]) {
      const mark = this.changes.length;
      this.restrict(variable, up ? floor + 1 : lower[variable]!, up ? upper[variable]! : floor);
      const finished = outcome > this.bounds.cutoff || this.explore(depth + 1);
      this.undo(mark);
      if (!finished) return false;
    }
    return true;
  }

  /** Adds cuts while they help. Gives the bound if the branch must be split, and else whether it is finished. */
  private tighten(depth: number): number | boolean {
    const { bounds, relaxation } = this;
    const { simplex } = relaxation;
    const patience = depth === 0 ? STALL_ROUNDS.root : STALL_ROUNDS.branch;
    const lowerBounds: number[] = [];
    for (;;) {
      const bound = relaxation.solve();
      if (depth === 0) bounds.raise(bound);
      if (bound > bounds.cutoff) return true;
      if (bounds.isSettled()) return false;
      this.fixByMargins(bound, depth);
      const whole = this.fractions().length === 0;
      const stalled = bound - (lowerBounds.at(-patience) ?? -Infinity) < STALL_GAIN;
      const { cuts, connected } = relaxation.findCuts({ parity: !whole && !stalled });
      if (whole && connected) {
        this.observer.onRoute(simplex.values);
        return bound > bounds.cutoff;
      }
      if (connected) lowerBounds.push(bound);
      this.observer.onFraction(simplex.values, simplex.pivots);
      if (bound > bounds.cutoff) return true;
      if ((stalled && !whole) || !relaxation.add(cuts)) return whole ? false : bound;
    }
  }

  /** Narrows each column to the values that leave room for a shorter route. */
  private fixByMargins(bound: number, depth: number): void {
    const { columns, margins, lower, upper, floors, ceilings } = this.relaxation.program;
    const room = this.bounds.cutoff - bound;
    for (let column = 0; column < columns; column++) {
      const reach = Math.floor(room / Math.abs(margins[column]!));
      if (!(reach < upper[column]! - lower[column]!)) continue;
      if (margins[column]! > 0) this.restrict(column, lower[column]!, lower[column]! + reach);
      else this.restrict(column, upper[column]! - reach, upper[column]!);
      if (depth > 0) continue;
      floors[column] = lower[column]!;
      ceilings[column] = upper[column]!;
    }
  }

  /** The variables that are not whole. A slack counts too: bounding it decides how often a group is entered. */
  private fractions(): number[] {
    const { program, simplex } = this.relaxation;
    const found: number[] = [];
    for (let variable = 0; variable < program.variables; variable++) {
      if (variable === program.columns && found.length === 0) break;
      const value = simplex.values[variable]!;
      if (Math.abs(value - Math.round(value)) > WHOLE) found.push(variable);
    }
    return found;
  }

  /** Tries both sides of a few variables for some pivots, and takes the one that raises both bounds most. */
  private chooseSplit(bound: number): Split {
    const { program, simplex } = this.relaxation;
    const { lower, upper, costs } = program;
    const { cutoff } = this.bounds;
    const candidates = this.fractions().map((variable) => {
      const floor = Math.floor(simplex.values[variable]!);
      const part = simplex.values[variable]! - floor;
      return {
        variable,
        floor,
        promise: Math.min(part, 1 - part) * Math.sqrt((costs[variable]! || 4) * this.gains[variable]!),
      };
    });
    const gainWithin = (variable: number, low: number, high: number): number => {
      this.restrict(variable, low, high);
      const reached = Math.min(simplex.solve(cutoff, TRIAL_PIVOTS), cutoff + 1);
      this.undo(this.changes.length - 1);
      return Math.max(reached - bound, 0.01);
    };
    const trials = candidates
      .sort((a, b) => b.promise - a.promise)
      .slice(0, TRIAL_VARIABLES)
      .map(({ variable, floor }) => {
        const down = gainWithin(variable, lower[variable]!, floor);
        const up = gainWithin(variable, floor + 1, upper[variable]!);
        this.gains[variable] = Math.sqrt(up * down);
        return { variable, floor, upFirst: up <= down, score: up * down };
      });
    return trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
  }

  private restrict(variable: number, low: number, high: number): void {
    const { program, pins } = this.relaxation;
    this.changes.push([variable, program.lower[variable]!, program.upper[variable]!]);
    program.lower[variable] = low;
    program.upper[variable] = high;
    pins[variable]!++;
  }

  private undo(mark: number): void {
    const { program, pins } = this.relaxation;
    while (this.changes.length > mark) {
      const [variable, lower, upper] = this.changes.pop()!;
      program.lower[variable] = lower;
      program.upper[variable] = upper;
      pins[variable]!--;
    }
  }
}
