import { seedRandom } from '../../../core/random';
import type { Bot, MazeOutline } from './bot';
import { explorer } from './explorer';
import { floodFill } from './flood-fill';
import { depthFirst, randomMouse, tremaux, wallFollower } from './strategies';

export const BOTS = ['dfs', 'left-hand', 'right-hand', 'flood-fill', 'random-mouse', 'tremaux', 'explorer'] as const;
export type BotName = (typeof BOTS)[number];

/** These have more to do after they first arrive, where a contest lets them. */
export const BOTS_THAT_GO_ON: readonly BotName[] = ['explorer'];

export function isBotName(value: unknown): value is BotName {
  return BOTS.some((name) => name === value);
}

/** Given a whole maze, it passes on only the outline. A bot is good for one walk. */
export function createBot(name: BotName, { width, height, goals }: MazeOutline, key: string): Bot {
  const briefing = { width, height, goals };
  switch (name) {
    case 'dfs':
      return depthFirst(briefing);
    case 'left-hand':
      return wallFollower(-1);
    case 'right-hand':
      return wallFollower(1);
    case 'flood-fill':
      return floodFill(briefing);
    case 'random-mouse':
      return randomMouse(seedRandom(key, 'mouse'));
    case 'tremaux':
      return tremaux(briefing, seedRandom(key, 'tremaux'));
    case 'explorer':
      return explorer(briefing);
  }
}
