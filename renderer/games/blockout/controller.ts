import { createStore } from 'zustand';
import type { BlockoutLevel } from '../../../games/blockout/rules/v1/state';
import { speedInput } from '../../../games/blockout/rules/v1/steering';
import type { BlockoutView } from '../../../games/blockout/view/view';
import { useArcade } from '../../data/arcade';
import { ask } from '../../data/ipc';
import type { Action } from '../../input/actions';
import type { Controller, LiveRun } from '../game-module';
import { type Mode, modeOf, rememberMode } from './launch';
import { Mouse } from './mouse';
import { mouseModeOf } from './mouse-mode';
import { classicSpeed, type MouseMode, type Paddle, Steering } from './steering';
import type { Variable, VariableLister } from './variables';

/** What the controls need of either mode's state. */
interface PaddleState {
  readonly paddle: Paddle;
  readonly lives: number;
}

interface AnyEvent {
  readonly type: string;
}

export type BlockoutRun<State = PaddleState, Event = AnyEvent> = LiveRun<
  BlockoutLevel,
  State,
  Event,
  Pick<BlockoutView, 'pointer'>
>;

/** What a pause has to show. */
export interface PauseDetails {
  readonly ballLost: boolean;
  readonly variables: readonly Variable[] | null;
}

export const PLAIN_PAUSE: PauseDetails = { ballLost: false, variables: null };
const DIRECTIONS: Partial<Record<Action, number>> = { left: -1, right: 1 };

/** Classic's controls, which Expedition adds to. */
export class BlockoutController<
  State extends PaddleState = PaddleState,
  Event extends AnyEvent = AnyEvent,
> implements Controller<BlockoutLevel, State> {
  readonly mode: Mode;
  readonly details = createStore<PauseDetails>(() => PLAIN_PAUSE);
  private readonly steering = new Steering();
  private mouse: Mouse | null = null;

  private readonly listVariables: () => Variable[];

  constructor(
    protected readonly run: BlockoutRun<State, Event>,
    lister: VariableLister<State>,
  ) {
    this.mode = modeOf(run.launch.setup);
    this.listVariables = () => {
      const { level, state, tick } = run.playthrough;
      return lister(level, state, tick, { mouseMode: this.mouseMode(), pointerX: this.steering.pointerX });
    };
  }

  next(_level: BlockoutLevel, state: State): number {
    return speedInput(this.steering.speed(this.mouseMode(), state.paddle));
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
        steering.nudge(by, this.mouseMode(), run.playthrough.state.paddle);
        this.showPointer();
      },
      pointed: (x) => {
        steering.point(x);
        this.showPointer();
      },
      leftClicked: () => (run.controls.isPaused() ? this.resume() : this.clickInPlay()),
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

  resume(): void {
    this.run.controls.resume();
  }

  resumed(): void {
    rememberMode(this.mode);
    this.details.setState(PLAIN_PAUSE);
    this.mouse?.capture();
    this.showPointer();
  }

  showVariables(): void {
    if (this.run.playthrough.over) return;
    const variables = this.listVariables();
    this.details.setState({ variables });
    this.run.controls.pause();
    void ask('blockout.variables', { lines: variables.map(([name, value]) => `${name} = ${value}`) });
  }

  stepOnce(): void {
    this.run.controls.singleStep();
    this.showVariables();
  }

  protected clickInPlay(): void {
    this.run.controls.pause();
  }

  private mouseMode(): MouseMode {
    return mouseModeOf(useArcade.getState(), this.mode);
  }

  private showPointer(): void {
    const { pointer } = this.run.view;
    const classic = this.mouseMode() === 'classic';
    pointer.guides = classic && !this.run.controls.isPaused();
    pointer.x = this.steering.pointerX;
    pointer.push = classic ? classicSpeed(pointer.x ?? 0.5) : 0;
  }
}
