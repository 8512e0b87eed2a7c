import type { Page } from '@playwright/test';

const BUTTONS = { A: 0, B: 1, X: 2, RB: 5, Start: 9, U: 12, D: 13, L: 14, R: 15 };

const frames = (page: Page, count: number) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Stands in for the hardware, behind the browser's Gamepad API. */
export async function plugIn(page: Page, { slot = 1, model = 'Pad' } = {}) {
  await page.evaluate(
    ([index, id]) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pads ??= [null, null, null, null];
      window.pads[index] = { id, index, mapping: 'standard', axes: [0, 0], buttons };
      navigator.getGamepads = () => {
        window.polls++;
        return window.pads;
      };
      window.polls = 0;
      window.dispatchEvent(new Event('gamepadconnected'));
    },
    [slot, model],
  );
  await page.waitForFunction(() => window.polls > 10);
  return {
    async tap(...names: (keyof typeof BUTTONS)[]) {
      for (const name of names) {
        await page.evaluate(
          async ([index, button]) => {
            for (const pressed of [true, false]) {
              window.pads[index].buttons[button].pressed = pressed;
              await new Promise(requestAnimationFrame);
            }
          },
          [slot, BUTTONS[name]],
        );
      }
    },
    async tilt(x: number, y: number) {
      await page.evaluate(([index, ...axes]) => (window.pads[index].axes = axes), [slot, x, y]);
      await frames(page, 10);
    },
    unplug: () =>
      page.evaluate((index) => {
        window.pads[index] = null;
        window.dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: { index } }));
      }, slot),
  };
}
