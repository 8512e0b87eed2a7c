import type { RevisionId } from '../../../games/core/game';
import type { Action, Bindings } from '../../platform/input/actions';
import type { InputSource } from '../../../games/core/input';
import { Playthrough } from '../../../games/core/playthrough';
import type { Launch } from './launch';

/** What the play screen lets a game's controller and panels do. */
export interface PlayControls {
  isPaused(): boolean;
  pause(): void;
  resume(): void;
  /** Plays one tick of a paused game, and marks the run as assisted. */
  singleStep(): void;
  /** Starts a new run on the same launch. A run that has earned a rank is recorded first. */
  restart(): void;
  /** Swaps the launch of a run that has not begun, as when the player types a key. */
  relaunch(launch: Launch): void;
  /** Suspends the run and goes back. */
  leave(): void;
}

/** Turns the player's actions into the game's inputs. It lives as long as one run. */
export interface Controller<Level = unknown, State = unknown> extends InputSource<Level, State> {
  /** In an arena one run has several people: their keys go to these, in order, and not to `press`. */
  readonly people?: readonly Controller<Level, State>[];
  /** Keyboard repeats are filtered out. */
  press(action: Action): void;
  release(action: Action): void;
  /** Drops whatever is held or queued: the game was paused, or the window lost focus. */
  releaseAll(): void;
  /** Whether an action other than a direction starts the clock of a run that waits for its first move. */
  startsClock?(action: Action): boolean;
  /** While this is true, a restart asks for confirmation, since much progress would be lost. */
  asksBeforeRestart?(): boolean;
  /** A gamepad's stick, from -1 to 1 with the dead zone taken out. Without this, the stick presses directions. */
  steer?(x: number): void;
  /** Listens to the mouse on the stage. Returns how to stop. */
  attach?(stage: HTMLElement): () => void;
  /** While this is true the game's Overlay is asking something: the pause cannot be left, and the tune plays on. */
  awaitsAnswer?(): boolean;
  /** In a match: while this is true its run stands still and gets its keys, and the other side plays on. */
  sitsOut?(): boolean;
  /** Called once a frame, before the events are cleared. Never for ghosts, replays or demos. */
  afterFrame?(): void;
  destroy?(): void;
}

/** A run being played by a person. */
export interface LiveRun<Level, State, Event, GameView> {
  readonly launch: Launch;
  readonly playthrough: Playthrough<Level, State, Event>;
  readonly view: GameView;
  readonly controls: PlayControls;
  /** Set in a match, where a pause stops both sides and the player may not be the current one. */
  readonly seat?: SeatControls;
}

/** What a person in a match plays with. */
export interface SeatControls {
  readonly name: string;
  /** Their half of the keyboard, which works whatever else they hold. */
  readonly bindings: Bindings;
  readonly hasPad: boolean;
  readonly hasMouse: boolean;
}

export interface KeyHint {
  readonly actions: readonly Action[];
  readonly label: string;
}

/** How a person plays a mode. */
export interface ModeControls<Run, ModeController> {
  /** When the clock starts: at once, with the first move, or when the player leaves the pause panel. */
  readonly starts: 'at-once' | 'on-move' | 'paused';
  /** What Esc does in play. */
  readonly escape: 'pause' | 'leave';
  /** Whether the restart action starts a new run. If not, the controller gets it. */
  readonly restartsRun: boolean;
  create(run: Run): ModeController;
  /** The keys listed under the stage, and in Help. */
  keyHints(revision: RevisionId): KeyHint[];
  /** What the gamepad's buttons do, where the game's usual text would not do. */
  padHelp?(): string;
}
