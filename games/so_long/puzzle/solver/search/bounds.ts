import type { Budget } from './budget';
import type { Plan } from './nearest-first';

/** Rounding in a bound's sum stays far below this. */
const ROUNDING = 1e-6;

/** The best route and the best lower bound so far. Par is proven when they meet. */
export class Bounds {
  plan: Plan;
  bound = 0;
  readonly budget: Budget;
  private readonly onChange: (bounds: Bounds) => void;

  constructor(plan: Plan, budget: Budget, onChange: (bounds: Bounds) => void = () => {}) {
    this.plan = plan;
    this.budget = budget;
    this.onChange = onChange;
  }

  /** All routes have the same parity, so a better one saves two moves. A bound over this rules it out. */
  get cutoff(): number {
    return this.plan.length - 2 + ROUNDING;
  }

  isSettled(): boolean {
    return this.bound === this.plan.length || this.budget.isSpent;
  }

  /** Only a shorter plan is taken, so that the route of a proven par does not depend on when the proof came. */
  offer(plan: Plan): void {
    if (plan.length >= this.plan.length) return;
    this.plan = plan;
    this.onChange(this);
  }

  raise(bound: number): void {
    const { length } = this.plan;
    const rounded = length - 2 * Math.max(0, Math.floor((length - bound + ROUNDING) / 2));
    if (rounded <= this.bound) return;
    this.bound = rounded;
    this.onChange(this);
  }
}
