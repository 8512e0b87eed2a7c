import { SHELL_TEXTS } from '../assets/texts';
import { blockout } from './blockout/game';
import type { GameDefinition } from './core/definition';
import { registerGames } from './core/registry';
import { liftoff } from './liftoff/game';
import { maze } from './maze/game';
import { soLong } from './so_long/game';
import { addCatalogues } from './text/translate';

/** In the launcher's order. */
export const GAMES: readonly GameDefinition[] = [soLong, blockout, maze, ...(WITH_TEST_GAME ? [liftoff] : [])];

/** Each entry point calls this first. Nothing else imports this file, so the shell depends on no game. */
export function registerGamesAndTexts(): void {
  addCatalogues(SHELL_TEXTS);
  registerGames(GAMES);
}
