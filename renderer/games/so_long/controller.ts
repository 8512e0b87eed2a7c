import { directionInput, inputDirection } from '../../../games/core/direction';
import type { Runner } from '../../../games/core/playthrough';
import type { Level } from '../../../games/so_long/rules/v1/level';
import { canStep, type Event, isLeaving, isReady, type State, UNDO } from '../../../games/so_long/rules/v1/rules';
import { type Action, actionDirection } from '../../input/actions';
import type { Controller } from '../game-module';
import { Hints, type RouteFinder } from './hints';

/** Longer than a tap lasts, and than a step: every move counts, so a tap must never make two. */
export const REPEAT_DELAY_TICKS = 27;

export interface ControllerHooks {
  toggleZoom(): void;
  markAssisted(): void;
  readonly findRoute: RouteFinder;
  /** The move count changed, or became final. */
  reportMoves(moves: number, won: boolean): void;
}

function inputFor(action: Action): number | undefined {
  if (action === 'undo') return UNDO;
  const direction = actionDirection(action);
  return direction === undefined ? undefined : directionInput(direction);
}

/** Every press waits its turn and acts once. With none waiting, the latest key that is still held repeats. */
export class SoLongController implements Controller<Level, State> {
  readonly hints: Hints;
  private readonly queue: number[] = [];
  private held: { readonly input: number; readonly since: number }[] = [];

  constructor(
    private readonly runner: Runner<Level, State, Event>,
    private readonly hooks: ControllerHooks,
  ) {
    this.hints = new Hints(runner, hooks.findRoute);
  }

  press(action: Action): void {
    if (action === 'overview') this.hooks.toggleZoom();
    if (action === 'hint') {
      this.hooks.markAssisted();
      void this.hints.request();
    }
    const input = inputFor(action);
    if (input === undefined) return;
    this.release(action);
    this.queue.push(input);
    this.held.push({ input, since: this.runner.tick });
  }

  release(action: Action): void {
    const input = inputFor(action);
    this.held = this.held.filter((key) => key.input !== input);
  }

  releaseAll(): void {
    this.queue.length = 0;
    this.held.length = 0;
  }

  next(level: Level, state: State, tick: number): number {
    return isReady(state) ? (this.queue.shift() ?? this.repeat(level, state, tick)) : 0;
  }

  afterFrame(): void {
    const { level, state, events } = this.runner;
    this.hints.follow();
    for (const event of events) {
      if (!('moves' in event)) continue;
      // The winning step is reported once, when the hero arrives.
      if (event.type === 'step' && event.moves === state.trail.length && isLeaving(level, state)) continue;
      this.hooks.reportMoves(event.moves, event.type === 'win');
    }
  }

  destroy(): void {
    this.hints.cancel();
  }

  private repeat(level: Level, state: State, tick: number): number {
    const key = this.held.at(-1);
    if (!key || tick - key.since < REPEAT_DELAY_TICKS) return 0;
    const direction = inputDirection(key.input);
    // A held key bumps into a wall once, not again and again.
    const bumped = direction === state.facing && state.motion === 'bump' && !canStep(level, state, direction);
    return bumped ? 0 : key.input;
  }
}
