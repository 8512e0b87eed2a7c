import { seedRandom } from '../../core/random';
import type { Bot, Briefing } from './bot';
import { floodFill } from './flood-fill';
import { depthFirst, randomMouse, wallFollower } from './strategies';

export const BOTS = ['dfs', 'left-hand', 'right-hand', 'flood-fill', 'random-mouse'] as const;
export type BotName = (typeof BOTS)[number];

export function isBotName(value: unknown): value is BotName {
  return BOTS.some((name) => name === value);
}

/** Given a whole maze, it passes on only the briefing. A bot is good for one walk. */
export function createBot(name: BotName, { width, height, exit }: Briefing, key: string): Bot {
  switch (name) {
    case 'dfs':
      return depthFirst({ width, height, exit });
    case 'left-hand':
      return wallFollower(-1);
    case 'right-hand':
      return wallFollower(1);
    case 'flood-fill':
      return floodFill({ width, height, exit });
    case 'random-mouse':
      return randomMouse(seedRandom(key, 'mouse'));
  }
}
