import type { ProgressReport, SearchResult } from '../ordinary/solve';
import { FAR } from './states/tiles';

export interface Goal {
  /** Ends the search at the first route that wins. */
  readonly anyRoute?: boolean;
  readonly onProgress?: ProgressReport;
}

/** The best route so far, and the best bound. */
export class Progress {
  route: string | undefined;
  bound = 0;

  constructor(private readonly goal: Goal) {}

  get moves(): number {
    return this.route?.length ?? FAR;
  }

  get isDone(): boolean {
    return this.bound >= this.moves || (this.goal.anyRoute === true && this.route !== undefined);
  }

  offer(route: string | undefined, bound = 0): void {
    const before = this.moves - this.bound;
    if (route !== undefined && route.length < this.moves) this.route = route;
    this.bound = Math.min(this.moves, Math.max(this.bound, bound));
    if (this.route !== undefined && this.moves - this.bound < before)
      this.goal.onProgress?.({ moves: this.moves, lowerBound: this.bound });
  }

  result(): SearchResult {
    const { route, moves, bound } = this;
    const isProven = bound >= moves;
    if (route !== undefined) return { moves, route, lowerBound: bound, optimal: isProven, winnable: true };
    return {
      moves: null,
      route: null,
      lowerBound: isProven ? null : bound,
      optimal: false,
      winnable: isProven ? false : null,
    };
  }
}
