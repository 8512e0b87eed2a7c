import type { ComponentType } from 'react';
import type { View, ViewServices } from '../../../games/drawing/view';
import type { Controller, LiveRun, ModeControls } from './controls';
import type { Rules, Settings, Setup } from '../../../games/core/game';
import type { InputSource } from '../../../games/core/input';
import type { ModeResult } from './result';
import type { Launch } from './launch';
import type { Tune } from '../../platform/sound/tune';
import type { ModeHud } from './hud';
import type { MatchPlay } from './match-play';
import type { Runner } from '../../../games/core/playthrough';

export interface RivalBot<Level, State> {
  readonly name: string;
  readonly source: InputSource<Level, State>;
  /** If the bot's program failed: the reason, in the player's language. */
  readonly fault?: string;
}

export interface ModePicture<Level, ModeView> {
  create(level: Level, services: ViewServices, launch: Launch): Promise<ModeView>;
  /** Whether the view draws a rival. One that is not drawn may be on another key. */
  readonly drawsGhosts: boolean;
  readonly hiddenWhenPaused: boolean;
}

export interface ModeMusic<Level, State, Event> {
  /** Read every frame. The same tune must be the same object. */
  tune(launch: Launch, state: State): Tune;
  /** From 0 to 1: how many of the tune's layers play. It must not reveal anything that is hidden from the player. */
  tension(runner: Runner<Level, State, Event>): number;
}

/** How a mode is shown and played. It loads only when it is needed, with its view and Pixi. */
export interface ModeModule<
  Level = unknown,
  State = unknown,
  Event = unknown,
  ModeView extends View<Level, State, Event> = View<Level, State, Event>,
  ModeController extends Controller<Level, State> = Controller<Level, State>,
> {
  readonly rules: Rules<Level, State, Event>;
  readonly view: ModePicture<Level, ModeView>;
  readonly controls: ModeControls<LiveRun<Level, State, Event, ModeView>, ModeController>;
  readonly hud: ModeHud<Runner<Level, State, Event>, LiveRun<Level, State, Event, ModeView>, ModeController>;
  readonly music: ModeMusic<Level, State, Event>;
  readonly result: ModeResult;
  readonly match: MatchPlay<Level, State, Event, LiveRun<Level, State, Event, ModeView>, ModeController>;
  /** Its page in Help: goal and rules, with pictures. The shell adds the keys. */
  readonly Help: ComponentType;
  /** What the player must still do before they may play this level alone, if anything. */
  whyLocked?(launch: Launch): Promise<string | undefined>;
  /** For a launch whose opponent is a bot. */
  createRival?(level: Level, settings: Settings, setup: Setup): RivalBot<Level, State>;
}

/** An arena brings only its picture and music. Its controls, scores and result are those of Versus. */
export type ArenaModule<Level = unknown, State = unknown, Event = unknown> = Pick<
  ModeModule<Level, State, Event>,
  'rules' | 'view' | 'music'
>;
