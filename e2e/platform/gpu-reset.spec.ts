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

async function killGpuProcess({ app }: Arcade) {
  await app.evaluate((electron) => {
    process.kill(electron.app.getAppMetrics().find(({ type }) => type === 'GPU')!.pid, 'SIGKILL');
  });
}

/** Ends the app's GPU process, and waits for the canvases to be handed back. */
async function resetGpu(arcade: Arcade) {
  const { page } = arcade;
  await page.evaluate(() => {
    window.restored = false;
    document.addEventListener('contextrestored', () => (window.restored = true), { capture: true, once: true });
  });
  await killGpuProcess(arcade);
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

test('a GPU reset under WebGL pauses the run, which goes on in the 2D canvas', async ({ arcade }) => {
  await arcade.start('maps/map.ber', '--player', 'ana', '--renderer', 'webgl', ...AS_WITH_A_GPU);
  await arcade.resize(800, 500);
  const canvas = arcade.stage().locator('canvas');
  await expect(canvas).toHaveAttribute('data-renderer', 'webgl');
  await arcade.phase('waiting');
  await arcade.walk('R');
  await expect(arcade.hud('moves')).toHaveText('1');
  await killGpuProcess(arcade);
  await arcade.phase('paused');
  await expect(canvas).toHaveAttribute('data-renderer', 'canvas');
  await arcade.button('Resume').click();
  await arcade.phase('playing');
  await arcade.walk('L');
  await expect(arcade.hud('moves')).toHaveText('2');
  const shades = () =>
    canvas.evaluate((shown) => new Set(shown.getContext('2d').getImageData(0, 0, shown.width, shown.height).data).size);
  await expect.poll(shades).toBeGreaterThan(100);
  expect(arcade.log()).not.toContain('[ERROR]');
});

test('with no GPU, the picture goes on after the process that composites it has ended @thorough', async ({
  arcade,
}) => {
  await arcade.start('maps/map.ber', '--player', 'ana', '--disable-gpu-process-crash-limit');
  await arcade.resize(800, 500);
  await arcade.phase('waiting');
  await arcade.walk('R');
  const gpuPid = () => arcade.app.evaluate(({ app }) => app.getAppMetrics().find(({ type }) => type === 'GPU')?.pid);
  const first = await gpuPid();
  await killGpuProcess(arcade);
  await expect.poll(async () => ((await gpuPid()) ?? first) !== first).toBe(true);
  // The gems never stop sparkling.
  const before = await pixels(arcade.stage());
  expect(new Set(before).size).toBeGreaterThan(100);
  await expect.poll(async () => before.equals(await pixels(arcade.stage()))).toBe(false);
});
