import type { ComponentType } from 'react';
import type { BoardInfo } from '../../../electron/contract/replies';
import type { Mode, TitledSetup } from '../../../games/core/mode';
import type { Board, GameId, RevisionId } from '../../../games/core/game';
import { isRound, modeOf, rulesFor } from '../../../games/core/registry';
import { t } from '../../../games/text/translate';
import type { ArenaModule, ModeModule } from './mode-module';
import type { Launch } from './launch';
import { type BackdropProps, registerBackdrop } from '../../ui/screen/scenery';
import type { Action } from '../../platform/input/actions';

export interface NamedBoard extends Board, RevisionId {
  /** The name of its level, where that has one. */
  readonly title: string;
}

/** A kind of level that two can race on. */
export interface MatchChoice {
  /** Unique within its game. */
  readonly id: string;
  readonly name: string;
  /** What wins, in a few words. */
  readonly goal: string;
  /** Each call gives a new level. */
  launch(): Launch;
}

/** An arena's UI. It loads with the launcher, as a mode's does. */
export interface ArenaFrontend {
  readonly mode: Mode;
  /** The picture and the sentence that explain it. Pixel art, at 3 to 2. */
  readonly picture: string;
  name(): string;
  goal(): string;
  /** The directions that it uses, and what the action key does. */
  readonly moves: readonly Action[];
  action(): string;
  load(): Promise<ArenaModule>;
}

/** Draws a level as it begins, over the whole of a canvas of any size. */
export type LevelPainter = (context: CanvasRenderingContext2D, level: TitledSetup) => void | Promise<void>;

/** A mode's UI. It loads with the launcher, so anything large in it must be lazy. */
export interface ModeFrontend {
  readonly mode: Mode;
  name(): string;
  load(): Promise<ModeModule>;
  boardName(board: NamedBoard): string;
  /** For its game's card. Empty, or left out, where "Best" says enough. */
  shortBoardName?(board: NamedBoard): string;
  /** For a board's picture, and a run's. It is loaded when the first of them comes into view. */
  levelPainter?(): Promise<LevelPainter>;
  /** `--game` with `--versus` plays the first of the game's first mode. */
  matchChoices(): MatchChoice[];
}

/** A game's UI. It also loads with the launcher. */
export interface GameFrontend {
  readonly game: GameId;
  /** A CSS colour, for everything under `data-game`. */
  readonly accent: string;
  readonly cardArt: string;
  /** The backdrop behind each of its screens. It has no text and no controls. */
  readonly Backdrop?: ComponentType<BackdropProps>;
  /** The authors of the game that this one is based on. */
  readonly originalAuthors?: string;
  readonly modes: readonly [ModeFrontend, ...ModeFrontend[]];
  readonly arenas?: readonly ArenaFrontend[];
  /** The level to race on, from what its backend's `files.open` returned for a lone file. Null if it cannot be played. */
  raceLevelIn?(report: unknown): Promise<Launch | null>;
  /** Its own screens, by name. */
  readonly pages?: Readonly<Record<string, ComponentType>>;
  /** Where its card leads: to one of its pages, or straight into play. */
  readonly start: string | (() => Launch);
  /** Shown on the player's page, and among the controls in Settings. */
  readonly ProfileSummary?: ComponentType;
  readonly ControlSettings?: ComponentType;
  /** Gets what its backend's `files.open` returned. */
  showFiles?(report: unknown, startAtOnce: boolean): Promise<void>;
  /** Gets the command of one of its backend's `menuItems`. */
  runMenuCommand?(command: string): Promise<void>;
}

const frontends = new Map<GameId, GameFrontend>();
const modules = new Map<Mode, Promise<ModeModule>>();

/** The entry point calls this, after `registerGamesAndTexts`. */
export function registerFrontends(list: readonly GameFrontend[]): void {
  const accents = new CSSStyleSheet();
  for (const frontend of list) {
    frontends.set(frontend.game, frontend);
    if (frontend.Backdrop) registerBackdrop(frontend.game, frontend.Backdrop);
    accents.insertRule(`[data-game='${frontend.game}'] { --accent: ${frontend.accent} }`);
  }
  document.adoptedStyleSheets.push(accents);
}

export function frontendOf(game: GameId): GameFrontend {
  const frontend = frontends.get(game);
  if (!frontend) throw new Error(`${game} is missing from renderer/app/games.ts`);
  return frontend;
}

export function modeFrontendOf(id: RevisionId): ModeFrontend {
  const mode = modeOf(id);
  const frontend = frontendOf(id.game).modes.find((each) => each.mode === mode);
  if (!frontend) throw new Error(`The mode ${mode.id} is missing from the frontend of ${id.game}`);
  return frontend;
}

async function importModule(frontend: ModeFrontend): Promise<ModeModule> {
  const loaded = await frontend.load();
  // A module's view and controller are typed by its own rules, so this is what makes them safe to use.
  if (loaded.rules !== frontend.mode.rules) throw new Error(`The module of ${frontend.mode.id} has other rules`);
  return loaded;
}

/** Gives the same promise each time, as React's `use` needs. */
export function loadModule(id: RevisionId): Promise<ModeModule> {
  const frontend = modeFrontendOf(id);
  if (!modules.has(frontend.mode)) modules.set(frontend.mode, importModule(frontend));
  return modules.get(frontend.mode)!;
}

export function arenaFrontendOf(id: RevisionId): ArenaFrontend {
  return frontendOf(id.game).arenas!.find(({ mode }) => mode === modeOf(id))!;
}

export function matchChoicesOf(game: GameId): MatchChoice[] {
  return frontendOf(game).modes.flatMap((mode) => mode.matchChoices());
}

export function boardName(board: BoardInfo): string {
  const name = modeFrontendOf(board).boardName(board);
  return board.superseded ? t('scores.earlier', { name }) : name;
}

/** A run is named after its board. */
export function launchName({ setup, title = '' }: Launch): string {
  if (isRound(setup)) return arenaFrontendOf(setup).name();
  const { game, rulesVersion } = setup;
  return modeFrontendOf(setup).boardName({ ...rulesFor(setup).board(setup), game, rulesVersion, title });
}
