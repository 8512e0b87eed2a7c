import type { Page } from '@playwright/test';
import { setTimeout as after } from 'node:timers/promises';
import { nextFloat, seedRandom } from '../../games/core/random';
import { Arcade } from '../arcade';
import { generate, openMode, routeOf, SETTINGS, shownKey } from '../maze-steps';
import { type Bench, percentile, repeat } from './figures';
import { SCENES } from './scenes';
import { using } from './windows';

/** Longer than a step, so that each press finds the runner at rest. */
const REST_MS = 150;

/** Counts frames from a key event to the first that has the HUD's counter changed. The very next frame is 1. */
async function latencies(page: Page, counter: string, keys: string[], presses: number) {
  const random = seedRandom('input');
  await page.evaluate((selector) => {
    const element = document.querySelector(selector);
    const frameTimes = [];
    let [shown, pressedAt] = [element.textContent, 0];
    // Asked for after the scene's own callback, this one runs after it in every frame.
    const watch = () => {
      frameTimes.push(performance.now());
      if (element.textContent !== shown) window.onShown(frameTimes.filter((time) => time > pressedAt).length);
      shown = element.textContent;
      requestAnimationFrame(watch);
    };
    requestAnimationFrame(watch);
    addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
  }, counter);
  return repeat(presses, async (press) => {
    await after(REST_MS + 17 * nextFloat(random));
    const awaited = await page.evaluateHandle(() => [new Promise((resolve) => (window.onShown = resolve))]);
    await page.keyboard.press(keys[press % keys.length]);
    return awaited.evaluate(([frames]) => frames);
  });
}

export async function input({ quick, report }: Bench) {
  const presses = quick ? 2 : 150;
  const inSoLong = await using(new Arcade(), async (arcade) => {
    if (quick) await arcade.start('maps/map.ber', '--player', 'ana');
    else await SCENES.so_long(arcade);
    await arcade.phase('waiting');
    return latencies(arcade.page, '[data-hud=moves]', ['ArrowRight'], presses);
  });
  const inMaze = await using(new Arcade(), async (arcade) => {
    const settings = { ...SETTINGS, width: 100, height: 100 };
    await openMode(arcade, /^Solo/);
    await generate(arcade, settings);
    const opensRight = routeOf(await shownKey(arcade), settings).startsWith('R');
    const keys = opensRight ? ['ArrowRight', 'ArrowLeft'] : ['ArrowDown', 'ArrowUp'];
    return latencies(arcade.page, '[data-hud=steps]', keys, presses);
  });
  report('input', percentile([...inSoLong, ...inMaze], 0.99));
  report('input-median', percentile([...inSoLong, ...inMaze], 0.5));
}
