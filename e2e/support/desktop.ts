import type { Locator } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { type Arcade, test as base, expect } from './arcade';
import { onNewDisplay, stopProcess } from './display';

export const DESKTOP_SIZE = { width: 1920, height: 1080 };
const PROGRAMS = ['Xvfb', 'openbox', 'xdotool', 'setxkbmap'];

/** Sends real X events, which pass through the window manager, the keyboard layout and the menu bar. */
export function xdotool(...args: (string | number)[]) {
  return execFileSync('xdotool', args.map(String), { encoding: 'utf8', timeout: 30_000 }).trim();
}

export function setLayout(layout: string) {
  execFileSync('setxkbmap', [layout]);
}

export function activeTitle() {
  return spawnSync('xdotool', ['getactivewindow', 'getwindowname'], { encoding: 'utf8' }).stdout.trim();
}

/** Starts the app, and waits until the window manager has given it the keyboard. */
export async function startFocused(arcade: Arcade, ...args: string[]) {
  const page = await arcade.start('--player', 'ana', ...args);
  await expect.poll(activeTitle).toBe('Trio Arcade');
  return page;
}

/** Clicks an element with the real pointer, `across` being a share of its width. */
export async function click({ app }: Arcade, target: Locator, { times = 1, across = 0.5 } = {}) {
  const box = (await target.boundingBox())!;
  const origin = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
  );
  const [x, y] = [box.x + box.width * across, box.y + box.height / 2].map(Math.round);
  xdotool('mousemove', '--window', origin, x, y, 'click', '--repeat', times, '--delay', 150, 1);
}

/** Each test has a display of its own with Openbox on it, so no window manager or layout outlives it. */
export const test = base.extend<{ desktop: void }>({
  desktop: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const missing = PROGRAMS.filter(
        (name) => process.platform !== 'linux' || spawnSync('which', [name]).status !== 0,
      );
      base.skip(missing.length > 0, `Real X events need ${missing.join(', ')}.`);
      await onNewDisplay(`${DESKTOP_SIZE.width}x${DESKTOP_SIZE.height}x24`, async () => {
        // The stock configuration, whatever the developer's own is.
        const env = { ...process.env, XDG_CONFIG_HOME: '/nonexistent' };
        const manager = spawn('openbox', ['--sm-disable'], { stdio: 'ignore', env });
        await expect.poll(() => spawnSync('xdotool', ['get_num_desktops']).status).toBe(0);
        await provide();
        await stopProcess(manager);
      });
    },
    { auto: true },
  ],
});
