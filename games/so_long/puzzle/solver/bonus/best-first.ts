import type { Move } from '../../rules/turn';
import type { Budget } from '../search/budget';
import type { Estimate, Estimator, States, Visitor } from './states/states';
import { FAR } from './states/tiles';

/** The limits are looked at once for this many states. */
const BATCH = 16;

/** A* search, which can be paused and resumed. Its estimates must be lower bounds. */
export class BestFirst implements Visitor {
  /** No route is shorter. `FAR` or more once none is left to try. */
  bound: number;
  /** A shortest one, once it is found. */
  route: string | undefined;
  private readonly estimate: Estimate;
  /** By the estimated length of the whole route: pairs of a state and the depth at which it was queued. */
  private readonly queues: (number[] | undefined)[] = [];
  private parent = 0;
  private enough = FAR;

  constructor(
    private readonly states: States,
    estimator: Estimator,
    private readonly budget: Budget,
  ) {
    this.estimate = estimator(states);
    this.bound = this.estimate(0, 0);
    if (this.bound < FAR) this.queues[this.bound] = [0, 0];
  }

  /** Does so much work. Stops early at a route, or when the bound reaches `enough`, which may only fall from call to call. */
  advance(work: number, enough: number): void {
    const { states, queues, budget } = this;
    const pause = budget.spent + work;
    this.enough = enough;
    while (
      this.bound < enough &&
      this.route === undefined &&
      budget.spent < pause &&
      !budget.isSpent &&
      !states.isFull
    ) {
      const queue = queues[this.bound];
      if (queue === undefined || queue.length === 0) {
        queues[this.bound] = undefined;
        this.bound = this.bound + 1 < queues.length ? this.bound + 1 : FAR;
        continue;
      }
      for (let batch = 0; batch < BATCH && queue.length > 0 && this.route === undefined; batch++) {
        const depth = queue.pop()!;
        this.parent = queue.pop()!;
        if (depth === states.store.depthOf(this.parent)) this.route = states.expand(this.parent, this);
      }
    }
  }

  visit(state: number, layout: number, move: Move): void {
    if (!this.states.store.reach(state, this.parent, move)) return;
    const depth = this.states.store.depthOf(state);
    // A state that is not won needs another move. The parent's bound holds for its children too.
    const total = Math.max(this.bound, depth + Math.max(1, this.estimate(layout, depth)));
    if (total < this.enough) (this.queues[total] ??= []).push(state, depth);
  }
}
