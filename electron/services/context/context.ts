import type { BrowserWindow } from 'electron';
import type { GameId } from '../../../games/core/game';
import type { ProblemData } from '../../../games/core/problem';
import type { Database } from '../../storage/database/database';
import type { JobRunner } from '../jobs/runner';
import type { Log } from '../../system/log';
import type { Queries } from '../../storage/queries/queries';
import type { CloseGuard } from '../window/close-guard';
import type { OpenRequests } from './open-requests';
import type { WindowOptions } from '../../system/window-options';

export interface FileMenuItem {
  /** What the game's part of the window is told when it is chosen. */
  readonly command: string;
  readonly label: string;
  readonly accelerator?: string;
}

/** Hooks by which a game adds to the shell's menu and file handling. */
export interface GameHooks {
  /** Asked again when the language changes. */
  menuItems?(): readonly FileMenuItem[];
  /** Files that are dropped or named on the command line go to the first game that claims them. */
  readonly files?: {
    /** Left out by the game that takes what no other claims. */
    claims?(this: void, path: string): Promise<boolean>;
    open(paths: readonly string[]): Promise<unknown>;
  };
}

/** What exists as soon as the window does. */
export interface Basics {
  readonly window: BrowserWindow;
  readonly dataFolder: string;
  readonly renderer: WindowOptions['renderer'];
  readonly queries: Queries;
  readonly database: Database;
  /** The warnings to show when the window next loads. */
  readonly warnings: ProblemData[];
  readonly log: Log;
  readonly jobs: JobRunner;
  readonly openRequests: OpenRequests;
}

/** What the handlers work with. */
export interface Context extends Basics {
  readonly closeGuard: CloseGuard;
  readonly games: ReadonlyMap<GameId, GameHooks>;
}
