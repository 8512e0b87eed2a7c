import { blockout } from './blockout/definition';
import type { GameDefinition } from './core/definition';
import { liftoff } from './liftoff/definition';
import { maze } from './maze/definition';
import { soLong } from './so_long/definition';

/** In the launcher's order. */
export const GAMES: readonly GameDefinition[] = [soLong, blockout, maze, ...(WITH_TEST_GAME ? [liftoff] : [])];
