import type { Page } from '@playwright/test';
import { Arcade } from '../arcade';
import { type Bench, median, percentile, repeat } from './figures';
import { SCENES } from './scenes';
import { Floor, using } from './windows';

/** The milliseconds between frames. A running scene draws on every one. */
function frameTimes(page: Page, seconds: number) {
  return page.evaluate(async (duration) => {
    const times = [];
    const began = await new Promise(requestAnimationFrame);
    for (let last = began; last - began < duration;) {
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  }, seconds * 1000);
}

async function measure({ quick, report }: Bench, renderer: string, prefix: string, rounds: number) {
  const seconds = quick ? 0.3 : 10;
  const ofFloor = () =>
    using(new Floor(), async (floor) => {
      const page = await floor.start(`--sprite=${renderer}`);
      await frameTimes(page, seconds / 10);
      return frameTimes(page, seconds);
    });
  const ofScene = (game: string) =>
    using(new Arcade(), async (arcade) => {
      const { play, progress } = await SCENES[game](arcade, '--renderer', renderer);
      await play();
      const times = await frameTimes(arcade.page, seconds);
      // A scene that had come to rest would have been easy to draw.
      const counter = arcade.page.locator(progress).first();
      await counter.filter({ hasNotText: await counter.innerText() }).waitFor();
      return times;
    });

  const games = Object.keys(SCENES);
  const results = await repeat(quick ? 1 : rounds, async () => ({
    floor: await ofFloor(),
    scenes: await repeat(games.length, (index) => ofScene(games[index])),
  }));
  report(`${prefix}-floor-fps`, median(results.map(({ floor }) => floor.length / seconds)));
  report(`${prefix}-floor-p99-ms`, median(results.map(({ floor }) => percentile(floor, 0.99))));
  games.forEach((game, index) => {
    report(`${prefix}-${game}`, median(results.map(({ floor, scenes }) => scenes[index].length / floor.length)));
    report(`${prefix}-${game}-p99-ms`, median(results.map(({ scenes }) => percentile(scenes[index], 0.99))));
  });
}

export const frames = (bench: Bench) => measure(bench, 'canvas', 'frames', 3);
export const webgl = (bench: Bench) => measure(bench, 'webgl', 'webgl', 3);
