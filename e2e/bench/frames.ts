import type { Page } from '@playwright/test';
import { Arcade } from '../support/arcade';
import { type Bench, median, percentile, repeat } from './measure';
import { LARGE_SCENES } from './large-scenes';
import { SCENES } from './scenes';
import { cpuSecondsOf } from './usage';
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

/** Frames, and the work that each took: on the window's own thread, and in all the app's processes. */
async function watch({ app, page }: Arcade, seconds: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const spent = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return [metrics.find(({ name }) => name === 'TaskDuration')!.value, cpuSecondsOf(app.process().pid!)];
  };
  const before = await spent();
  const times = await frameTimes(page, seconds);
  const [workMs, cpuMs] = (await spent()).map((after, index) => ((after - before[index]) * 1000) / times.length);
  return { fps: times.length / seconds, p99: percentile(times, 0.99), workMs, cpuMs };
}

/** Without it, a newer Chromium has no WebGL where there is no GPU. */
const SOFTWARE_WEBGL = '--enable-unsafe-swiftshader';

const SETS = [
  { scenes: SCENES, floorName: 'floor', width: 1280, height: 800 },
  { scenes: LARGE_SCENES, floorName: 'floor-large', width: 1920, height: 1080 },
];

async function measure({ quick, report, only }: Bench, renderer: string, prefix: string) {
  const seconds = quick ? 0.3 : 10;
  const works: number[] = [];
  for (const { scenes, floorName, width, height } of SETS) {
    const ofFloor = () =>
      using(new Floor(), async (floor) => {
        await floor.start(`--sprite=${renderer}`, SOFTWARE_WEBGL);
        await floor.resize(width, height);
        await frameTimes(floor.page, seconds / 10);
        return watch(floor, seconds);
      });
    const ofScene = (name: string) =>
      using(new Arcade(), async (arcade) => {
        const { play, progress } = await scenes[name](arcade, '--renderer', renderer, SOFTWARE_WEBGL);
        await arcade.resize(width, height);
        await play();
        const figures = await watch(arcade, seconds);
        // A scene that had come to rest would have been easy to draw.
        const counter = arcade.page.locator(progress).first();
        await counter.filter({ hasNotText: await counter.innerText() }).waitFor();
        return figures;
      });

    const names = Object.keys(scenes).filter((name) => only?.includes(name) ?? true);
    if (names.length === 0) continue;
    const rounds = await repeat(quick || only ? 1 : 3, async () => [
      await ofFloor(),
      ...(await repeat(names.length, (index) => ofScene(names[index]))),
    ]);
    [floorName, ...names].forEach((name, index) => {
      const typical = (figure: string) => median(rounds.map((round) => round[index][figure]));
      if (index > 0) report(`${prefix}-${name}`, median(rounds.map((round) => round[index].fps / round[0].fps)));
      report(`${prefix}-${name}-fps`, typical('fps'));
      report(`${prefix}-${name}-p99-ms`, typical('p99'));
      report(`${prefix}-${name}-work-ms`, typical('workMs'));
      report(`${prefix}-${name}-cpu-ms`, typical('cpuMs'));
    });
    works.push(...names.map((_, index) => median(rounds.map((round) => round[index + 1].workMs / round[0].workMs))));
  }
  if (renderer === 'canvas') report('work', Math.max(...works));
}

export const frames = (bench: Bench) => measure(bench, 'canvas', 'frames');
/** One scene shows that it runs, and WebGL in software is slow to start. */
export const webgl = (bench: Bench) =>
  measure(bench.quick ? { ...bench, only: ['blockout'] } : bench, 'webgl', 'webgl');
