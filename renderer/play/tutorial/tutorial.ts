import { createStore } from 'zustand';
import type { Action } from '../../platform/input/actions';

/** One prompt of a mode's tutorial. The first step that is due and not done is shown. */
export interface TutorialStep<State = unknown> {
  readonly id: string;
  text(): string;
  /** Their keys are shown before the text. */
  readonly actions?: readonly Action[];
  /** Shown in place of the keys while a gamepad is in use. Only the `panel` look has it. */
  readonly padButton?: string;
  readonly isUrgent?: boolean;
  /** Once done, it stays done for this player in later runs. Its id is then stored, and shared by all games. */
  readonly isRemembered?: boolean;
  /** `done` holds the ids that this run has completed. A step without this is always due. */
  isDue?(state: State, done: readonly string[]): boolean;
}

/** A run's progress through its mode's steps. The controller reports to it, and `TutorialPrompt` shows it. */
export class Tutorial<State = unknown> {
  readonly done = createStore<readonly string[]>(() => []);
  readonly due = createStore<readonly TutorialStep<State>[]>(() => []);

  constructor(
    readonly steps: readonly TutorialStep<State>[],
    /** Needed only by steps that have an `isDue`. */
    private readonly runner?: { readonly state: State },
  ) {
    this.update();
  }

  complete(id: string): void {
    const done = this.done.getState();
    if (done.includes(id)) return;
    this.done.setState([...done, id], true);
    this.update();
  }

  /** Call after each frame, if any step's `isDue` reads the state. */
  update(): void {
    const [done, before] = [this.done.getState(), this.due.getState()];
    const due = this.steps.filter(
      (step) => !done.includes(step.id) && (step.isDue?.(this.runner!.state, done) ?? true),
    );
    if (due.length !== before.length || due.some((step, index) => step !== before[index])) this.due.setState(due, true);
  }
}
