import { createStore } from 'zustand';
import { directionInput, inputDirection } from '../../../../games/core/direction';
import type { Runner } from '../../../../games/core/playthrough';
import { type Event, type State, catcherOf, isReady, UNDO, WAIT } from '../../../../games/so_long/puzzle/rules/rules';
import type { Level } from '../../../../games/so_long/puzzle/rules/level';
import type { EnemyKind } from '../../../../games/so_long/shared/pieces';
import { type Action, actionDirection } from '../../../platform/input/actions';
import { type HintFinder, Hints } from './hints';
import type { Insight } from './insight';
import { Tutorial, type TutorialStep } from '../../../play/tutorial/tutorial';
import type { Controller } from '../../../play/mode/controls';

/** Longer than a tap lasts, and than a step: every move counts, so a tap must never make two. */
export const REPEAT_DELAY_TICKS = 27;

export interface ControllerHooks {
  toggleZoom(): void;
  markAssisted(): void;
  readonly findHint: HintFinder;
  /** The move count changed, or became final. */
  reportMoves(moves: number, won: boolean): void;
}

function inputFor(action: Action): number | undefined {
  if (action === 'undo') return UNDO;
  if (action === 'wait') return WAIT;
  const direction = actionDirection(action);
  return direction === undefined ? undefined : directionInput(direction);
}

/** Presses are queued, and each acts once. With none waiting, the latest key that is still held repeats. */
export class SoLongController implements Controller<Level, State> {
  readonly hints: Hints;
  /** What has caught the hero, who can then only undo or restart. */
  readonly catcher = createStore<EnemyKind | 'trap' | null>(() => null);
  readonly tutorial: Tutorial;
  private readonly queue: number[] = [];
  private held: { readonly input: number; readonly since: number }[] = [];

  constructor(
    private readonly runner: Runner<Level, State, Event>,
    private readonly hooks: ControllerHooks,
    tutorialSteps: readonly TutorialStep[] = [],
    readonly insight?: Insight,
  ) {
    this.tutorial = new Tutorial(tutorialSteps, runner);
    this.hints = new Hints(runner, hooks.findHint, () => hooks.markAssisted());
  }

  startsClock(action: Action): boolean {
    return (action === 'hint' && !this.isHintFree()) || (action === 'wait' && this.runner.level.canWait);
  }

  press(action: Action): void {
    if (action === 'overview') this.hooks.toggleZoom();
    if (action === 'undo' || action === 'hint' || action === 'wait') this.tutorial.complete(action);
    if (action === 'hint') this.giveHint();
    // The pad's main button answers the panel that offers Undo.
    if (action === 'run' && this.catcher.getState()) this.queue.push(UNDO);
    const input = inputFor(action);
    if (input === undefined || (input === WAIT && !this.runner.level.canWait)) return;
    // Before the first move the clock is stopped, so the press would stay queued and act later.
    if (input === UNDO && this.runner.tick === 0 && this.queue.length === 0) return;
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
    // A hint that arrived in a pause could not be logged as assistance, since no tick runs.
    if (this.hints.status.getState() === 'thinking') this.hints.cancel();
  }

  next(_level: Level, state: State, tick: number): number {
    // A key that was held into the danger must not walk back into it after the undo.
    if (state.fate === 'caught') this.held = this.held.filter(({ input }) => input === UNDO);
    return isReady(state) ? (this.queue.shift() ?? this.repeat(state, tick)) : 0;
  }

  afterFrame(): void {
    const { level, state, events } = this.runner;
    this.hints.follow();
    if (state.trail.length > 0) this.tutorial.complete('move');
    if (state.gemsLeft < level.gems.length) this.tutorial.complete('gem');
    const isCaught = state.fate === 'caught';
    this.catcher.setState(isCaught ? catcherOf(level, state) : null, true);
    const hasWon = state.fate === 'won';
    for (const event of events) {
      if (!('moves' in event)) continue;
      // The winning step is reported once, when the hero arrives.
      if (event.type === 'step' && event.moves === state.trail.length && hasWon) continue;
      this.hooks.reportMoves(event.moves, event.type === 'win');
    }
  }

  destroy(): void {
    this.hints.cancel();
  }

  private isHintFree(): boolean {
    return this.insight?.isShown.getState() === false;
  }

  private giveHint(): void {
    if (this.isHintFree()) this.insight?.isShown.setState(true, true);
    else void this.hints.request();
  }

  private repeat(state: State, tick: number): number {
    const key = this.held.at(-1);
    if (!key || tick - key.since < REPEAT_DELAY_TICKS) return 0;
    const direction = inputDirection(key.input);
    // A held key bumps into a wall once, not again and again.
    const bumped = direction === state.facing && state.motion === 'bump';
    return bumped ? 0 : key.input;
  }
}
