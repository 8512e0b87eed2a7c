import { createStore } from 'zustand';
import { speedInput } from '../../../../games/blockout/shared/rules/steering';
import { type FieldShape, SQUARE } from '../../../../games/blockout/shared/view/layout';
import { useArcade } from '../../../platform/data/arcade';
import { ask } from '../../../platform/ipc';
import type { Action } from '../../../platform/input/actions';
import { Tutorial, type TutorialStep } from '../../../play/tutorial/tutorial';
import { ServeDelay } from './serve-delay';
import { type BlockoutMode, blockoutModeOf, rememberMode } from './modes';
import { Mouse, type MouseListener } from './mouse';
import { mouseModeOf } from './mouse-mode';
import { classicSpeed, type MouseMode, type Paddle, Steering } from './steering';
import type { Variable, VariableLister } from './variables';
import type { Controller, LiveRun } from '../../../play/mode/controls';
import type { KeyedLevel } from '../../../../games/core/keyed-level';

/** The part of a mode's state that the controls read. */
interface PaddleState {
  readonly paddle: Paddle;
  readonly lives: number;
  readonly wall: number;
}

/** What a view draws of the mouse: the guide lines, the pointer's place, and how hard it pushes the paddle. */
interface PointerMark {
  guides: boolean;
  x: number | null;
  push: number;
}

interface AnyEvent {
  readonly type: string;
}

export type BlockoutRun<State = PaddleState, Event = AnyEvent> = LiveRun<
  KeyedLevel,
  State,
  Event,
  { readonly pointer: PointerMark }
>;

/** What a pause has to show. */
export interface PauseDetails {
  readonly ballLost: boolean;
  readonly variables: readonly Variable[] | null;
}

export const PLAIN_PAUSE: PauseDetails = { ballLost: false, variables: null };
/** A longer gap between frames is a stall, and counts as only this long. */
export const LONGEST_FRAME_MS = 100;
export const DIRECTIONS: Partial<Record<Action, number>> = { left: -1, right: 1 };

/** The controls that every mode has. A mode with more extends this class. */
export class BlockoutController<
  State extends PaddleState = PaddleState,
  Event extends AnyEvent = AnyEvent,
> implements Controller<KeyedLevel, State> {
  readonly tutorial: Tutorial;
  readonly details = createStore<PauseDetails>(() => PLAIN_PAUSE);
  readonly serveDelay = new ServeDelay();
  /** Its half of a match's stage. */
  readonly pane: { current: HTMLDivElement | null } = { current: null };
  private readonly steering = new Steering();
  private mouse: Mouse | null = null;
  private lastFrameAt = performance.now();

  private readonly listVariables: () => Variable[];

  constructor(
    protected readonly run: BlockoutRun<State, Event>,
    lister: VariableLister<State>,
    tutorialSteps: readonly TutorialStep[],
  ) {
    this.tutorial = new Tutorial(tutorialSteps);
    this.listVariables = () => {
      const { state, tick } = run.playthrough;
      return lister(state, tick, { mouseMode: this.mouseMode(), pointerX: this.steering.pointerX });
    };
  }

  get mode(): BlockoutMode {
    return blockoutModeOf(this.run.launch.setup);
  }

  next(_level: KeyedLevel, state: State): number {
    const speed = this.steering.speed(this.mouseMode(), this.placeOf(state.paddle));
    if (speed !== 0) this.tutorial.complete('steer');
    return speedInput(speed);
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
    const listener: MouseListener = {
      moved: (by) => {
        steering.nudge(by, this.mouseMode(), this.placeOf(run.playthrough.state.paddle));
        this.mouseMoved?.(by);
        this.showPointer();
      },
      pointed: (x) => {
        this.mouseMoved?.(x - (steering.pointerX ?? x));
        steering.point(x);
        this.showPointer();
      },
      leftClicked: () => {
        if (!run.controls.isPaused()) this.clickInPlay();
        else if (!run.seat) this.resume();
      },
      rightClicked: () => {
        if (!run.seat) this.showVariables();
      },
      // The Esc that ends a pointer lock is the same pause as any other, in a match too.
      escaped: () => run.controls.pause(),
    };
    const mouse = new Mouse(stage, listener, this.pane, this.fieldShape());
    this.mouse = mouse;
    return () => mouse.destroy();
  }

  afterFrame(): void {
    const { playthrough, controls, seat } = this.run;
    const now = performance.now();
    if (seat && !controls.isPaused()) this.passInMatch(Math.min(now - this.lastFrameAt, LONGEST_FRAME_MS));
    this.lastFrameAt = now;
    if (seat || !playthrough.events.some(({ type }) => type === 'lost')) return;
    this.details.setState({ ballLost: true });
    controls.pause();
  }

  /** On the first wall there is little to lose, and a quick new try is what R is for. */
  asksBeforeRestart(): boolean {
    return this.run.playthrough.state.wall > 0;
  }

  sitsOut(): boolean {
    return this.serveDelay.isOn.getState();
  }

  resume(): void {
    this.run.controls.resume();
  }

  resumed(): void {
    if (!this.run.seat) rememberMode(this.mode);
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
    if (!this.run.seat) this.run.controls.pause();
  }

  /** `by` is a share of the field's width. */
  protected mouseMoved?(by: number): void;

  protected passInMatch(elapsedMs: number): void {
    const { over, events } = this.run.playthrough;
    this.serveDelay.pass(elapsedMs);
    if (!over && events.some(({ type }) => type === 'lost')) this.serveDelay.begin();
  }

  protected fieldShape(): FieldShape {
    return SQUARE;
  }

  /** As a share of the field's width, like the pointer's. */
  private placeOf({ x }: Paddle): Paddle {
    return { x: 0.5 + (x - 0.5) / this.fieldShape().span };
  }

  private mouseMode(): MouseMode {
    // A match has no start panel to explain Classic's zones on.
    return this.run.seat ? 'follow' : mouseModeOf(useArcade.getState(), this.mode);
  }

  private showPointer(): void {
    const { pointer } = this.run.view;
    const classic = this.mouseMode() === 'classic';
    pointer.guides = classic && !this.run.controls.isPaused();
    pointer.x = this.steering.pointerX;
    pointer.push = classic ? classicSpeed(pointer.x ?? 0.5) : 0;
  }
}
