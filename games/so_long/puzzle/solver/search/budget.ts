/** The one budget behind par, medals and hints. */
export const DEFAULT_BUDGET_MS = 2000;

/** Each step of a search has a fixed price, which is about the nanoseconds that it takes on the benchmark's machine. */
export const WORK_PER_MS = 1e6;

export interface Limits {
  /** Work is counted, not timed, so every machine gets the same result. May be `Infinity`. */
  readonly budgetMs?: number;
  /** Given a clock, the search also ends once `budgetMs` have passed on it. Its result then depends on the machine. */
  readonly now?: () => number;
  /** A budget that several searches share. Each takes no more than is left, and is charged what it did. */
  readonly pool?: Budget;
}

/** The work that a search may still do. */
export class Budget {
  spent = 0;

  private constructor(
    private limit: number,
    private readonly clock?: { readonly now: () => number; readonly began: number; deadline: number },
  ) {}

  static of({ budgetMs = DEFAULT_BUDGET_MS, now, pool }: Limits): Budget {
    const began = now?.() ?? 0;
    return new Budget(
      Math.min(budgetMs * WORK_PER_MS, pool?.left ?? Infinity),
      now && { now, began, deadline: began + budgetMs },
    );
  }

  static within<Result>(limits: Limits, task: (budget: Budget) => Result): Result {
    const budget = Budget.of(limits);
    const result = task(budget);
    limits.pool?.spend(budget.spent);
    return result;
  }

  get isSpent(): boolean {
    return this.spent >= this.limit || (this.clock !== undefined && this.clock.now() >= this.clock.deadline);
  }

  get left(): number {
    return Math.max(0, this.limit - this.spent);
  }

  spend(work: number): void {
    this.spent += work;
  }

  /** Holds back so many times what has been used so far, for work that must follow the search. */
  keepBack(times: number): void {
    const { clock } = this;
    this.limit -= times * this.spent;
    if (clock) clock.deadline -= times * (clock.now() - clock.began);
  }

  /** Runs a task on a share of what is left. What it does not use stays. */
  withShare<Result>(share: number, task: (part: Budget) => Result): Result {
    const began = this.clock?.now() ?? 0;
    const clock = this.clock && { ...this.clock, began, deadline: began + share * (this.clock.deadline - began) };
    const part = new Budget(share === 0 ? 0 : share * this.left, clock);
    const result = task(part);
    this.spend(part.spent);
    return result;
  }
}
