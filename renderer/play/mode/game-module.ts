import type { ComponentType, ReactNode } from 'react';
import type { Opponent } from '../../../electron/contract/schemas';
import type { Outcome, Rules, Settings, Setup } from '../../../games/core/game';
import type { InputSource } from '../../../games/core/input';
import type { Playthrough, Runner } from '../../../games/core/playthrough';
import type { Run } from '../../../games/core/run';
import type { View, ViewServices } from '../../../games/drawing/view';
import type { Tune } from '../../platform/sound/tune';
import type { Action } from '../../platform/input/actions';
import type { MatchPlay, SeatControls } from './match-play';

/** What to play, as a game's menu hands it to the shell. */
export interface Launch {
  readonly setup: Setup;
  /** The name of the level, where it has one. */
  readonly title?: string;
  readonly opponent?: Opponent;
  /** A test of a level that is being edited: nothing is stored, and its end leads back. */
  readonly trial?: boolean;
}

export interface ResultProps {
  readonly run: Run;
  /** The player's best on this board when the run began. */
  readonly earlierBest: Run | null;
}

export interface HelpProps {
  /** Has the Help screen list the controls of another of the game's rule sets. */
  readonly showControlsOf: (rulesVersion: number) => void;
}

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
  /** Keyboard repeats are filtered out. */
  press(action: Action): void;
  release(action: Action): void;
  /** Drops whatever is held or queued: the game was paused, or the window lost focus. */
  releaseAll(): void;
  /** Whether an action other than a direction starts the clock of a run that waits for its first move. */
  startsClock?(action: Action): boolean;
  /** While this is true the run has too much in it to end by a slip, so a restart asks first. */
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

export interface FrameSource {
  readonly subscribe: (afterFrame: () => void) => () => void;
}

export interface HudItem {
  readonly id: string;
  readonly label: string;
  readonly value: string;
}

export interface KeyHint {
  readonly actions: readonly Action[];
  readonly label: string;
}

export interface RivalBot<Level, State> {
  readonly name: string;
  readonly source: InputSource<Level, State>;
  /** Why there is nothing to beat, in the player's language, where the bot's program broke off. */
  readonly fault?: string;
}

/** How one rule set is shown and played. It loads only when it is needed, with its view and Pixi. */
export interface GameModule<
  Level = unknown,
  State = unknown,
  Event = unknown,
  GameView extends View<Level, State, Event> = View<Level, State, Event>,
  GameController extends Controller<Level, State> = Controller<Level, State>,
> {
  readonly rules: Rules<Level, State, Event>;
  /** When the clock starts: at once, with the first move, or when the player leaves the pause panel. */
  readonly starts: 'at-once' | 'on-move' | 'paused';
  /** What Esc does in play. */
  readonly escape: 'pause' | 'leave';
  /** Whether the restart action starts a new run. If not, the controller gets it. */
  readonly restartsRun: boolean;
  readonly hiddenWhenPaused: boolean;
  /** Whether the view draws a rival. One that is not drawn may be on another key. */
  readonly drawsGhosts: boolean;
  readonly match: MatchPlay<Level, State, Event, LiveRun<Level, State, Event, GameView>, GameController>;

  createView(level: Level, services: ViewServices, launch: Launch): Promise<GameView>;
  createController(run: LiveRun<Level, State, Event, GameView>): GameController;
  createBot?(level: Level, settings: Settings, setup: Setup): RivalBot<Level, State>;
  /** How a ghost or a bot is doing, for the HUD. */
  versus(runner: Runner<Level, State, Event>, rival: Runner<Level, State, Event>): string;
  /** What Play again plays. */
  again(launch: Launch): Launch;
  /** The figures above the stage. Read every frame. `best` is the player's best on this board. */
  hud(runner: Runner<Level, State, Event>, best: Outcome | null): HudItem[];
  /** The keys listed under the stage, and in Help. */
  keyHints(): KeyHint[];
  /** Read every frame. The same tune must be the same object. */
  tune(launch: Launch, state: State): Tune;
  /** From 0 to 1: how many of the tune's layers play. It must tell nothing that the player is meant to find out. */
  tension(runner: Runner<Level, State, Event>): number;
  /** Over the score, where the game's usual heading would not do. */
  resultHeading?(outcome: Outcome): string | undefined;

  /** Shown over the stage for the whole run. With `starts: 'paused'` it is also the start and pause panel. */
  Overlay?(
    this: void,
    props: {
      run: LiveRun<Level, State, Event, GameView>;
      controller: GameController;
      paused: boolean;
    },
  ): ReactNode;
  /** Shown over the stage of a replay. Give `scene` to `useSceneValue`, to follow the runner. */
  ReplayOverlay?(this: void, props: { runner: Runner<Level, State, Event>; scene: FrameSource }): ReactNode;
  /** The middle of the result screen, under the heading and the score. */
  readonly ResultDetails: ComponentType<ResultProps>;
  /** The game's own buttons on the result screen. */
  readonly ResultActions?: ComponentType<{ run: Run }>;
  /** The game's page in Help: goal and rules, with pictures. The shell adds the keys. */
  readonly Help: ComponentType<HelpProps>;
  /** What the gamepad's buttons do, where the game's usual text would not do. */
  padHelp?(): string;
}
