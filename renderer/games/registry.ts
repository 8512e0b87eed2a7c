import { type ComponentType, lazy } from 'react';
import type { GameId } from '../../games/core/game';
import type { GameModule } from './game-module';

// The shell hands each module only what that module made, so it may forget their types.
const IMPORTS: Record<GameId, () => Promise<{ default: unknown }>> = {
  so_long: () => import('./so_long/module'),
  blockout: () => import('./blockout/module'),
  maze: () => import('./maze/module'),
};

/** A game's first screen. One that has none starts at once, with its module's `quickLaunch`. */
export const GAME_MENUS: Partial<Record<GameId, ComponentType>> = {
  so_long: lazy(() => import('./so_long/menu')),
  maze: lazy(() => import('./maze/menu')),
};

const modules = new Map<GameId, Promise<GameModule>>();

/** Gives the same promise each time, as React's `use` needs. */
export function loadGame(game: GameId): Promise<GameModule> {
  if (!modules.has(game)) {
    modules.set(
      game,
      IMPORTS[game]().then((module) => module.default as GameModule),
    );
  }
  return modules.get(game)!;
}
