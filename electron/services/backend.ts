import type { GameId } from '../../games/core/game';
import type { Context, GameHooks } from './context/context';
import type { GameRecords } from './archive/game-records';
import type { CarriedOver } from '../storage/database/memory-database';
import type { Routes } from './ipc/gate';
import type { JobLoaders } from './jobs/jobs';
import type { Commands } from '../system/arguments';

/** What a game does for an open window. */
export interface GameService extends GameHooks, CarriedOver {
  readonly routes: Routes;
}

/** A game's part of the main process. Its pieces load only where they run: commands need no Electron and no SQLite. */
export interface GameBackend {
  readonly game: GameId;
  readonly commands?: Commands;
  readonly jobs?: JobLoaders;
  readonly records?: () => Promise<GameRecords>;
  readonly service: () => Promise<(context: Context) => GameService>;
}
