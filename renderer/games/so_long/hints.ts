import { createStore } from 'zustand';
import type { Runner } from '../../../games/core/playthrough';
import type { Level } from '../../../games/so_long/rules/v1/level';
import type { State } from '../../../games/so_long/rules/v1/rules';
import { routeTiles, trailRoute } from '../../../games/so_long/tools/route';

const STEPS_SHOWN = 8;

export type RouteFinder = (walked: string, signal: AbortSignal) => Promise<string>;

/** The next steps of the best route from where the hero stands. They never enter the rules. */
export class Hints {
  readonly thinking = createStore(() => false);
  /** The hero's tile, then the tiles to walk to. It shrinks as they follow it, and goes if they stray. */
  readonly path: number[] = [];
  private search = new AbortController();

  constructor(
    private readonly runner: Runner<Level, State>,
    private readonly findRoute: RouteFinder,
  ) {}

  async request(): Promise<void> {
    this.cancel();
    const { level, state } = this.runner;
    const { tile } = state;
    const { signal } = (this.search = new AbortController());
    this.path.push(tile);
    this.thinking.setState(true, true);
    const route = await this.findRoute(trailRoute(state), signal).finally(() => {
      if (!signal.aborted) this.thinking.setState(false, true);
    });
    this.path.splice(0, Infinity, ...routeTiles(level, tile, route.slice(0, STEPS_SHOWN)));
  }

  /** Call after each frame. */
  follow(): void {
    const { tile, motion } = this.runner.state;
    if (this.path.length === 0 || tile === this.path[0]) return;
    if (tile === this.path[1] && motion === 'step') this.path.shift();
    else this.cancel();
  }

  cancel(): void {
    this.search.abort();
    this.path.length = 0;
    this.thinking.setState(false, true);
  }
}
