import { createStore } from 'zustand';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../../../games/blockout/rules/v1/state';
import { speedInput } from '../../../games/blockout/rules/v1/steering';
import type { BlockoutView } from '../../../games/blockout/view/view';
import { useArcade } from '../../data/arcade';
import { ask } from '../../data/ipc';
import type { Action } from '../../input/actions';
import type { Controller, LiveRun } from '../game-module';
import { Mouse } from './mouse';
import { mouseModeOf } from './mouse-mode';
import { classicSpeed, type MouseMode, Steering } from './steering';
import { listVariables, type Variable } from './variables';

export type BlockoutRun = LiveRun<BlockoutLevel, BlockoutState, BlockoutEvent, BlockoutView>;

/** What a pause has to show. */
export interface PauseDetails {
  readonly ballLost: boolean;
  readonly variables: readonly Variable[] | null;
}

const PLAIN_PAUSE: PauseDetails = { ballLost: false, variables: null };
const DIRECTIONS: Partial<Record<Action, number>> = { left: -1, right: 1 };

function mouseMode(): MouseMode {
  return mouseModeOf(useArcade.getState());
}

export class BlockoutController implements Controller<BlockoutLevel, BlockoutState> {
  readonly details = createStore<PauseDetails>(() => PLAIN_PAUSE);
  private readonly steering = new Steering();
  private mouse: Mouse | null = null;

  constructor(private readonly run: BlockoutRun) {}

  next(_level: BlockoutLevel, state: BlockoutState): number {
    return speedInput(this.steering.speed(mouseMode(), state.paddle));
  }

  press(action: Action): void {
    const direction = DIRECTIONS[action];
    if (direction) this.steering.press(direction);
    this.showPointer();
  }

  release(action: Action): void {
    const direction = DIRECTIONS[action];
    if (direction) this.steering.release(direction);
  }

  steer(x: number): void {
    this.steering.tilt(x);
    this.showPointer();
  }

  releaseAll(): void {
    this.steering.releaseAll();
    this.mouse?.free();
    // The pause panel draws the guide lines itself, with their captions.
    Object.assign(this.run.view.pointer, { guides: false, x: null });
  }

  attach(stage: HTMLElement): () => void {
    const { run, steering } = this;
    const mouse = new Mouse(stage, {
      moved: (by) => {
        steering.nudge(by, mouseMode(), run.playthrough.state.paddle);
        this.showPointer();
      },
      pointed: (x) => {
        steering.point(x);
        this.showPointer();
      },
      leftClicked: () => (run.controls.isPaused() ? run.controls.resume() : run.controls.pause()),
      rightClicked: () => this.showVariables(),
      escaped: () => run.controls.pause(),
    });
    this.mouse = mouse;
    return () => mouse.destroy();
  }

  afterFrame(): void {
    const { playthrough, controls } = this.run;
    for (const event of playthrough.events) {
      if (event.type !== 'lost') continue;
      this.details.setState({ ballLost: true });
      controls.pause();
    }
  }

  resumed(): void {
    this.details.setState(PLAIN_PAUSE);
    this.mouse?.capture();
    this.showPointer();
  }

  showVariables(): void {
    const { level, state, tick, over } = this.run.playthrough;
    if (over) return;
    const variables = listVariables(level, state, tick, { mouseMode: mouseMode(), pointerX: this.steering.pointerX });
    this.details.setState({ variables });
    this.run.controls.pause();
    void ask('blockout.variables', { lines: variables.map(([name, value]) => `${name} = ${value}`) });
  }

  stepOnce(): void {
    this.run.controls.singleStep();
    this.showVariables();
  }

  private showPointer(): void {
    const { pointer } = this.run.view;
    const classic = mouseMode() === 'classic';
    pointer.guides = classic && !this.run.controls.isPaused();
    pointer.x = this.steering.pointerX;
    pointer.push = classic ? classicSpeed(pointer.x ?? 0.5) : 0;
  }
}
