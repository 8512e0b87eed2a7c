import type { Page } from '@playwright/test';

const BUTTONS = { A: 0, B: 1, X: 2, RB: 5, Start: 9, U: 12, D: 13, L: 14, R: 15 };

const frames = (page: Page, count: number) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Stands in for the hardware, behind the browser's Gamepad API. */
export async function plugIn(page: Page) {
  await page.evaluate(() => {
    window.pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => {
      window.polls++;
      return [null, window.pad];
    };
    window.polls = 0;
    window.dispatchEvent(new Event('gamepadconnected'));
  });
  await page.waitForFunction(() => window.polls > 10);
  return {
    async tap(...names: (keyof typeof BUTTONS)[]) {
      for (const name of names) {
        await page.evaluate(async (index) => {
          for (const pressed of [true, false]) {
            window.pad.buttons[index].pressed = pressed;
            await new Promise(requestAnimationFrame);
          }
        }, BUTTONS[name]);
      }
    },
    async tilt(x: number, y: number) {
      await page.evaluate((axes) => (window.pad.axes = axes), [x, y]);
      await frames(page, 10);
    },
    unplug: () =>
      page.evaluate(() => {
        window.pad = null;
        window.dispatchEvent(new Event('gamepaddisconnected'));
      }),
  };
}
