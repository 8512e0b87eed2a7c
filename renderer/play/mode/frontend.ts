import type { ComponentType } from 'react';
import type { BoardInfo } from '../../../electron/contract/replies';
import type { RuleSet, TitledSetup } from '../../../games/core/definition';
import type { Board, GameId, RuleSetId } from '../../../games/core/game';
import { ruleSetOf, rulesFor } from '../../../games/core/registry';
import { t } from '../../../games/text/translate';
import type { GameModule, Launch } from './game-module';

export interface NamedBoard extends Board, RuleSetId {
  /** The name of its level, where that has one. */
  readonly title: string;
}

/** One way to play a game against someone. */
export interface MatchMode {
  /** Unique within its game. */
  readonly id: string;
  readonly name: string;
  /** What wins, in a few words. */
  readonly goal: string;
  /** Pixel art, at 3 to 2. Without one, the lobby shows its game's card. */
  readonly picture?: string;
  /** Each call gives a new level. */
  launch(): Launch;
}

export interface GameMatches {
  /** `--game` with `--versus` plays the first. */
  modes(): MatchMode[];
  /** A new level that takes well under a minute, or that counts the score when the time is up. */
  cupRound(): { readonly launch: Launch; readonly limitTicks: number };
  /** The level of a lone file, from what its backend's `files.open` returned. Null if it cannot be played. */
  levelIn?(report: unknown): Promise<Launch | null>;
}

/** Draws a level as it begins, over the whole of a canvas of any size. */
export type LevelPainter = (context: CanvasRenderingContext2D, level: TitledSetup) => void | Promise<void>;

/** A game's part of the window. This much loads with the launcher, so whatever is large in it is lazy. */
export interface GameFrontend {
  readonly game: GameId;
  /** A CSS colour, for everything under `data-game`. */
  readonly accent: string;
  readonly cardArt: string;
  /** Its world, which fills the window behind each of its screens. It is scenery: no text, and nothing to press. */
  readonly Backdrop?: ComponentType;
  /** Of the game that it retells. */
  readonly originalAuthors?: string;
  /** By rules version. */
  readonly modules: Readonly<Record<number, () => Promise<GameModule>>>;
  readonly matches: () => Promise<GameMatches>;
  /** Its own screens, by name. */
  readonly pages?: Readonly<Record<string, ComponentType>>;
  /** Where its card leads: to one of its pages, or straight into play. */
  readonly start: string | (() => Launch);
  boardName(board: NamedBoard): string;
  /** For a board's picture, and a run's. It is loaded when the first of them comes into view. */
  readonly levelPainter?: () => Promise<LevelPainter>;
  /** For its card. Empty, or left out, where "Best" says enough. */
  shortBoardName?(board: NamedBoard): string;
  /** For its card's Continue button. Empty, or left out, for the game's usual mode. */
  modeName?(ruleSet: RuleSetId): string;
  /** Shown on the player's page, and among the controls in Settings. */
  readonly ProfileSummary?: ComponentType;
  readonly ControlSettings?: ComponentType;
  /** Gets what its backend's `files.open` returned. */
  showFiles?(report: unknown, startAtOnce: boolean): Promise<void>;
  /** Gets the command of one of its backend's `menuItems`. */
  obeyMenu?(command: string): Promise<void>;
}

const frontends = new Map<GameId, GameFrontend>();
const modules = new Map<RuleSet, Promise<GameModule>>();

/** The entry point calls this, after `registerGames`. */
export function registerFrontends(list: readonly GameFrontend[]): void {
  const accents = new CSSStyleSheet();
  for (const frontend of list) {
    frontends.set(frontend.game, frontend);
    accents.insertRule(`[data-game='${frontend.game}'] { --accent: ${frontend.accent} }`);
  }
  document.adoptedStyleSheets.push(accents);
}

export function frontendOf(game: GameId): GameFrontend {
  const frontend = frontends.get(game);
  if (!frontend) throw new Error(`${game} is missing from renderer/games/index.ts`);
  return frontend;
}

async function importModule({ rules }: RuleSet): Promise<GameModule> {
  const loaded = await frontendOf(rules.game).modules[rules.version]?.();
  // A module's view and controller are typed by its own rules, so this is what makes them safe to use.
  if (loaded?.rules !== rules) throw new Error(`No module plays version ${rules.version} of ${rules.game}`);
  return loaded;
}

/** Gives the same promise each time, as React's `use` needs. */
export function loadModule(id: RuleSetId): Promise<GameModule> {
  const ruleSet = ruleSetOf(id);
  if (!modules.has(ruleSet)) modules.set(ruleSet, importModule(ruleSet));
  return modules.get(ruleSet)!;
}

export function boardName(board: BoardInfo): string {
  const name = frontendOf(board.game).boardName(board);
  return board.superseded ? t('scores.earlier', { name }) : name;
}

/** A run goes by the name of its board. */
export function launchName({ setup, title = '' }: Launch): string {
  const { game, rulesVersion } = setup;
  return frontendOf(game).boardName({ ...rulesFor(setup).board(setup), game, rulesVersion, title });
}
