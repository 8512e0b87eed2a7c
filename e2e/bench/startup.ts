import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as after } from 'node:timers/promises';
import { Arcade } from '../support/arcade';
import { debuggerAddress } from '../support/processes';
import { type Bench, median, repeat } from './measure';
import { memoryOf } from './usage';
import { Floor, using } from './windows';

/** The debugger attaches only after this long, so that it costs neither time nor memory. */
const SETTLE_MS = 2000;

async function launch(window: Arcade, settleMs: number) {
  const spawnedAt = performance.timeOrigin + performance.now();
  const child = spawn(window.executable, window.arguments('--remote-debugging-port=0', '--player', 'ana'));
  const exit = once(child, 'exit');
  try {
    const [address] = await Promise.all([debuggerAddress(child), after(settleMs)]);
    const mebibytes = memoryOf(child.pid!);
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const readyAt = await page.waitForFunction(
      () => performance.timeOrigin + performance.getEntriesByName('ready')[0]?.startTime,
    );
    return { ms: (await readyAt.jsonValue()) - spawnedAt, mebibytes };
  } finally {
    child.kill();
    await exit;
  }
}

export function startup({ quick, report }: Bench) {
  return using(new Floor(), (floor) =>
    using(new Arcade(), async (arcade) => {
      const settleMs = quick ? 0 : SETTLE_MS;
      const pair = async () => ({ floor: await launch(floor, settleMs), app: await launch(arcade, settleMs) });
      // The first starts make the data folders and fill Chromium's caches.
      const [first] = await repeat(quick ? 1 : 3, pair);
      const pairs = quick ? [first] : await repeat(21, pair);
      for (const [name, unit, field] of [
        ['startup', 'ms', 'ms'],
        ['memory', 'mib', 'mebibytes'],
      ] as const) {
        report(name, median(pairs.map((both) => both.app[field] / both.floor[field])));
        report(`${name}-${unit}`, median(pairs.map((both) => both.app[field])));
        report(`${name}-floor-${unit}`, median(pairs.map((both) => both.floor[field])));
      }
      report('startup-first-ms', first.app.ms);
    }),
  );
}
