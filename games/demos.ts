import { blockoutDemo } from './blockout/tools/demo';
import type { Demo } from './core/demo';
import type { GameId } from './core/game';
import { mazeDemo } from './maze/tools/demo';
import { soLongDemo } from './so_long/tools/demo';

export const DEMOS: Readonly<Record<GameId, (key: string) => Demo>> = {
  so_long: soLongDemo,
  blockout: blockoutDemo,
  maze: mazeDemo,
};
