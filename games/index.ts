import { blockout } from './blockout/game';
import type { GameDefinition } from './core/definition';
import { liftoff } from './liftoff/game';
import { maze } from './maze/game';
import { soLong } from './so_long/game';

/** In the launcher's order. */
export const GAMES: readonly GameDefinition[] = [soLong, blockout, maze, ...(WITH_TEST_GAME ? [liftoff] : [])];
