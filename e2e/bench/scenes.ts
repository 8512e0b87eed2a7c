import { expect } from '@playwright/test';
import { recordDemo } from '../../electron/cli/demo';
import { encodeReplay } from '../../electron/formats/replay';
import { classicDemo } from '../../games/blockout/classic/bots/autopilot';
import { TICKS_PER_SECOND } from '../../games/core/game';
import { nextFloat, seedRandom } from '../../games/core/random';
import { generateMaze } from '../../games/maze/escape/rules/maze';
import { walkBot } from '../../games/maze/escape/bots/walk';
import type { Arcade } from '../support/arcade';
import { fallOfWall } from '../support/blockout-steps';
import { field, fillSize } from '../support/maze-steps';

const STEP_COUNT = String.raw`text=/^[\d,]+ steps?$/`;

/** Sets a scene in motion, and returns what counts its progress, which must still be rising at the end. */
export type Scene = (arcade: Arcade, ...args: string[]) => Promise<{ play: () => Promise<unknown>; progress: string }>;

/** Hedges on every third row, and a gem on one floor tile in sixteen. The hero has a clear run to the right. */
export function meadow(side: number) {
  const random = seedRandom('meadow');
  const heroRow = 3 * Math.floor(side / 6) + 1;
  const tile = (x: number, y: number) => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0) return '1';
    if (y === heroRow && x === side >> 2) return 'P';
    if (y === 1 && x === 1) return 'E';
    if (y % 3 === 0 && x % 7 !== 0 && nextFloat(random) < 0.7) return '1';
    return nextFloat(random) < 1 / 16 ? 'C' : '0';
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => tile(x, y)).join('')).join('\n');
}

const soLong: Scene = async (arcade, ...args) => {
  const page = await arcade.start(arcade.file('meadow.ber', meadow(1000)), '--player', 'ana', ...args);
  await expect(page.getByText('Search longer')).toBeVisible({ timeout: 60_000 });
  return { play: () => page.keyboard.down('KeyD'), progress: '[data-hud=moves]' };
};

/** At 4×, ten seconds hold the fall of a wall, the slide of the queue, and most of the next wall shattering. */
const blockout: Scene = async (arcade, ...args) => {
  const run = recordDemo(classicDemo('marble'), 900);
  await arcade.start(arcade.file('bot.replay', encodeReplay(run)), ...args);
  await arcade.choose('4×');
  const second = Math.floor(fallOfWall(run, 8) / TICKS_PER_SECOND) - 4;
  return { play: () => arcade.seek(second), progress: '[role=timer]' };
};

/** The first key on which neither bot is out within eleven seconds at 64×. */
function longRaceKey() {
  for (let index = 0; ; index++) {
    const key = `race${index}`;
    const maze = generateMaze({ width: 100, height: 100, algorithm: 'backtracker' }, key);
    if ((['dfs', 'left-hand'] as const).every((bot) => walkBot(bot, maze, key).route.length > 11 * 64 * 11)) return key;
  }
}

const maze: Scene = async (arcade, ...args) => {
  const page = await arcade.start('--player', 'ana', '--game', 'maze', ...args);
  await arcade.button(/^Workshop/).click();
  await arcade.button(/^Bot vs Bot/).click();
  await page.getByRole('radiogroup', { name: 'On the left' }).getByText('Depth-first', { exact: true }).click();
  await page.getByRole('radiogroup', { name: 'On the right' }).getByText('Left hand', { exact: true }).click();
  await arcade.button('Choose the maze').click();
  await arcade.button('Options').click();
  await field(arcade, /^Key or code/).fill(longRaceKey());
  await fillSize(arcade, { width: 100, height: 100 });
  await arcade.button('Generate').click();
  await page.locator(STEP_COUNT).first().waitFor();
  return { play: () => arcade.choose('64×'), progress: STEP_COUNT };
};

export const SCENES = { so_long: soLong, blockout, maze };
