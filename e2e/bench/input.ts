import type { Page } from '@playwright/test';
import { setTimeout as after } from 'node:timers/promises';
import { nextFloat, seedRandom } from '../../games/core/random';
import { Arcade } from '../support/arcade';
import { generate, openMode, routeOf, SETTINGS, shownKey } from '../support/maze-steps';
import { type Bench, median, percentile, repeat } from './measure';
import { SCENES } from './scenes';
import { using } from './windows';

/** Longer than a step, so that each press finds the runner at rest. */
const REST_MS = 150;
/** So many are over before a serve can be lost. */
const PRESSES_PER_SERVE = 6;

const random = seedRandom('input');
const hud = (id: string) => `document.querySelector('[data-hud=${id}]').textContent`;

/** Counts frames from a key event to the first in which the expression `shown` has changed. The very next is 1. */
async function latency(page: Page, shown: string, key: string) {
  await after(REST_MS + 17 * nextFloat(random));
  const counted = await page.evaluateHandle(
    (read) => [
      new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error('A key changed nothing for 30 s')), 30_000);
        const before = read();
        const frameTimes = [];
        let pressedAt = Infinity;
        // Asked for after the scene's own callback, this one runs after it in every frame.
        const watch = () => {
          frameTimes.push(performance.now());
          if (read() === before) requestAnimationFrame(watch);
          else resolve(frameTimes.filter((time) => time > pressedAt).length);
        };
        requestAnimationFrame(watch);
        addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { capture: true, once: true });
      }),
    ],
    await page.evaluateHandle(`[() => ${shown}]`).then((holder) => holder.getProperty('0')),
  );
  await page.keyboard.down(key);
  const frames = await counted.evaluate(([count]) => count);
  await page.keyboard.up(key);
  if (frames === 0) throw new Error(`${shown} changed before the key was pressed`);
  return frames;
}

const GAMES: Record<string, (arcade: Arcade, presses: number) => Promise<number[]>> = {
  async so_long(arcade, presses) {
    await SCENES.so_long(arcade);
    return repeat(presses, () => latency(arcade.page, hud('moves'), 'ArrowRight'));
  },

  async blockout(arcade, presses) {
    const page = await arcade.start('--player', 'ana');
    await page.evaluate(() => (window.__PIXI_APP_INIT__ = (app) => void (window.stage = app.stage)));
    await arcade.button(/^Blockout/).press('Enter');
    await arcade.phase('paused');
    return repeat(presses, async (press) => {
      if (press % PRESSES_PER_SERVE === 0) {
        if (press > 0) await page.keyboard.press('KeyR');
        await arcade.button('Start').press('Enter');
        await arcade.phase('playing');
        await page.waitForFunction(() => window.stage?.getChildByLabel('paddle', true));
      }
      return latency(page, `stage.getChildByLabel('paddle', true).x`, press % 2 ? 'KeyA' : 'KeyD');
    });
  },

  async maze(arcade, presses) {
    const settings = { ...SETTINGS, width: 100, height: 100 };
    await openMode(arcade, /^Solo/);
    await generate(arcade, settings);
    const opensRight = routeOf(await shownKey(arcade), settings).startsWith('R');
    const keys = opensRight ? ['ArrowRight', 'ArrowLeft'] : ['ArrowDown', 'ArrowUp'];
    return repeat(presses, (press) => latency(arcade.page, hud('steps'), keys[press % 2]));
  },
};

export async function input({ quick, report }: Bench) {
  const all = [];
  for (const [game, measure] of Object.entries(GAMES)) {
    const frames = await using(new Arcade(), (arcade) => measure(arcade, quick ? 1 : 150));
    report(`input-${game}`, percentile(frames, 0.99));
    all.push(...frames);
  }
  report('input', percentile(all, 0.99));
  report('input-median', median(all));
}
