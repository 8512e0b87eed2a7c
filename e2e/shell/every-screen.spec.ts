import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setLanguage } from '../../games/text/translate';
import { type Arcade, expect, test } from '../support/arcade';
import { findCutText, findOutside } from '../support/cut-text';
import { tour } from '../support/tour';

test.setTimeout(600_000);
test.afterEach(() => setLanguage('en'));

function settled({ page }: Arcade) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    // The scale follows a resize in the next frame, and the panels that measure their room in the one after.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations === 1) animation.finish();
  });
}

/** What is laid out by script follows a resize some frames later, so only a fault that stays counts. */
function expectNone(screen: string, findFaults: () => Promise<string[]>) {
  return expect.configure({ soft: true }).poll(findFaults, screen).toEqual([]);
}

async function misfits(arcade: Arcade) {
  await settled(arcade);
  return [...(await arcade.page.evaluate(findCutText)), ...(await arcade.page.evaluate(findOutside))];
}

function lostFocus({ page }: Arcade) {
  return page.evaluate(() =>
    document.activeElement === document.body && !document.querySelector('[data-phase]')
      ? ['nothing has the focus']
      : [],
  );
}

function isWhollyOnDisplay({ app }: Arcade) {
  return app.evaluate(({ BrowserWindow, screen }) => {
    const [{ x, y, width, height }, area] = [
      BrowserWindow.getAllWindows()[0].getBounds(),
      screen.getPrimaryDisplay().workArea,
    ];
    return x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height;
  });
}

function violations({ page }: Arcade) {
  return page.evaluate(async () => {
    const { violations: found } = await window.axe.run({ preload: false });
    return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`));
  });
}

/** Chromium's own record of all that its network stack did, the browser's background work included. */
function networkEvents(file: string) {
  const { constants, events } = JSON.parse(readFileSync(file, 'utf8'));
  const names = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
  return events
    .map(({ type }) => names[type])
    .filter((name) => /URL_REQUEST|HOST_RESOLVER|TCP_|UDP_|SOCKET/.test(name));
}

const [LEAST, USUAL, FULL] = [
  [800, 500],
  [1280, 800],
  [1920, 1080],
];

/** Russian has the longest words. The markup is the same in every language, and axe is slow. */
const WALKS = [
  { language: 'ru', sizes: [FULL, LEAST], scale: 1, withAxe: true },
  { language: 'pt-BR', sizes: [], scale: 2, tag: '@thorough' },
  { language: 'pt-BR', sizes: [LEAST], scale: 1, tag: '@thorough' },
  { language: 'en', sizes: [FULL, USUAL, LEAST], scale: 1, tag: '@thorough' },
];

for (const { language, sizes, scale, withAxe, tag = '' } of WALKS) {
  const where = sizes.map((size) => size.join('×')).join(', ') || 'the size it opens';
  test(`in ${language} at ${where} and ${scale * 100}%, no screen is cut off, fails axe, or uses the network ${tag}`, async ({
    arcade,
  }) => {
    const netLog = join(arcade.folder, 'net.json');
    await setLanguage(language);
    const page = await arcade.start(
      `--lang=${language}`,
      `--log-net-log=${netLog}`,
      `--force-device-scale-factor=${scale}`,
    );
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    expect(await isWhollyOnDisplay(arcade)).toBe(true);
    await page.evaluate(axe.source);
    await arcade.app.evaluate(() => {
      globalThis.sockets = 0;
      process.getBuiltinModule('diagnostics_channel').subscribe('net.client.socket', () => globalThis.sockets++);
    });

    await tour(arcade, async (screen) => {
      if (sizes.length === 0) await expectNone(screen, () => misfits(arcade));
      for (const [width, height] of sizes) {
        await arcade.resize(width, height);
        await expectNone(`${screen} at ${width}×${height}`, () => misfits(arcade));
      }
      if (withAxe) await expectNone(screen, () => violations(arcade));
      await expectNone(screen, () => lostFocus(arcade));
    });

    expect(await arcade.app.evaluate(() => globalThis.sockets)).toBe(0);
    await arcade.stop();
    expect(networkEvents(netLog)).toEqual([]);
  });
}
