import { join } from 'node:path';
import { PNG } from 'pngjs';
import { type Arcade, expect, test } from '../support/arcade';
import { cli } from '../support/cli';
import type { Locator } from '@playwright/test';

/** Canvases are then kept in the GPU process, as with a real GPU. */
const AS_WITH_A_GPU = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--disable-gpu-process-crash-limit',
];

async function pixels(picture: Locator) {
  return PNG.sync.read(await picture.screenshot({ animations: 'disabled' })).data;
}

/** Ends the app's GPU process, and waits for the canvases to be handed back. */
async function resetGpu({ app, page }: Arcade) {
  await page.evaluate(() => {
    window.restored = false;
    document.addEventListener('contextrestored', () => (window.restored = true), { capture: true, once: true });
  });
  await app.evaluate((electron) => {
    process.kill(electron.app.getAppMetrics().find(({ type }) => type === 'GPU')!.pid, 'SIGKILL');
  });
  await page.waitForFunction(() => window.restored, null, { polling: 100, timeout: 30_000 });
}

async function expectToComeBack(arcade: Arcade, picture: Locator) {
  let before = await pixels(picture);
  await expect.poll(async () => before.equals((before = await pixels(picture)))).toBe(true);
  expect(new Set(before).size).toBeGreaterThan(20);
  await resetGpu(arcade);
  await expect.poll(async () => before.equals(await pixels(picture))).toBe(true);
}

for (const game of ['so_long', 'blockout', 'maze']) {
  test(`${game} is painted again after a GPU reset @thorough`, async ({ arcade }) => {
    const replay = join(arcade.folder, 'bot.replay');
    cli('demo', game, '--key', 'oak', '--seconds', '60', '--out', replay);
    const page = await arcade.start(replay, '--renderer', 'canvas', ...AS_WITH_A_GPU);
    await arcade.button('Pause').click();
    await page.keyboard.press('Home');
    // Like a reset, this sweeps away the sparks that the pause left in the air.
    await arcade.resize(800, 500);
    await expectToComeBack(arcade, arcade.stage());
  });
}

test('a picture in a menu is painted again after a GPU reset', async ({ arcade }) => {
  await arcade.start('--player', 'ana', '--game', 'so_long', ...AS_WITH_A_GPU);
  await arcade.resize(800, 500);
  await expectToComeBack(arcade, arcade.page.getByRole('main').locator('canvas').first());
});

test('with WebGL, each of three GPU resets pauses the game, and its picture comes back @thorough', async ({
  arcade,
}) => {
  const page = await arcade.start('--player', 'ana', '--game', 'blockout', '--renderer', 'webgl', ...AS_WITH_A_GPU);
  await arcade.resize(800, 500);
  const isLost = () =>
    arcade
      .stage()
      .locator('canvas')
      .evaluate((canvas) => canvas.getContext('webgl2').isContextLost());
  for (let reset = 0; reset < 3; reset++) {
    await page.keyboard.press('Space');
    await arcade.phase('playing');
    await arcade.app.evaluate((electron) => {
      process.kill(electron.app.getAppMetrics().find(({ type }) => type === 'GPU')!.pid, 'SIGKILL');
    });
    await arcade.phase('paused');
    await expect.poll(isLost, { timeout: 30_000 }).toBe(false);
  }
});
