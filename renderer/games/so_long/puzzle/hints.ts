import { createStore } from 'zustand';
import type { Runner } from '../../../../games/core/playthrough';
import type { State } from '../../../../games/so_long/puzzle/rules/rules';
import { type Leg, trailRoute } from '../../../../games/so_long/puzzle/rules/route';
import type { Hint } from '../../../../games/so_long/puzzle/solver/advice';

export type HintFinder = (walked: string, signal: AbortSignal) => Promise<Hint>;

/** The next moves of the best route from where the hero stands. They never enter the rules. */
export class Hints {
  readonly status = createStore<'thinking' | 'caught' | 'hopeless' | 'stumped' | null>(() => null);
  /** The hint's moves. They are dropped one by one as the hero follows them, and all at once on any other move. */
  readonly legs: Leg[] = [];
  /** The moves made so far, then those of `legs`. Undefined while there is no hint. */
  private route: string | undefined;
  private movesMade = 0;
  private search = new AbortController();

  constructor(
    private readonly runner: Runner<unknown, State>,
    private readonly findHint: HintFinder,
    /** Called when a hint is shown, which makes the run unranked. */
    private readonly onHelp: () => void,
  ) {}

  async request(): Promise<void> {
    this.cancel();
    const { state } = this.runner;
    const walked = (this.route = trailRoute(state));
    const { signal } = (this.search = new AbortController());
    this.movesMade = walked.length;
    if (state.fate === 'caught') return this.status.setState('caught', true);
    this.status.setState('thinking', true);
    const { winnable, route, legs } = await this.findHint(walked, signal).finally(() => {
      if (!signal.aborted) this.status.setState(null, true);
    });
    if (legs.length > 0 || winnable === false) this.onHelp();
    this.route += route;
    this.legs.push(...legs);
    if (!winnable) this.status.setState(winnable === false ? 'hopeless' : 'stumped', true);
  }

  /** Call after each frame. */
  follow(): void {
    const { state } = this.runner;
    const moves = state.trail.length;
    if (this.route === undefined || moves === this.movesMade) return;
    if (moves < this.movesMade || !this.route.startsWith(trailRoute(state))) return this.cancel();
    this.legs.splice(0, moves - this.movesMade);
    this.movesMade = moves;
  }

  cancel(): void {
    this.search.abort();
    this.route = undefined;
    this.legs.length = 0;
    this.status.setState(null, true);
  }
}
