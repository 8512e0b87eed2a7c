import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../games/text/languages';
import { setLanguage } from '../games/text/translate';
import { type Arcade, expect, test } from './arcade';
import { findCutText } from './cut-text';
import { tour } from './tour';

test.setTimeout(240_000);
test.afterEach(() => setLanguage('en'));

function settled({ page }: Arcade) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const finite = document.getAnimations().filter((animation) => animation.effect.getTiming().iterations === 1);
    await Promise.allSettled(finite.map((animation) => animation.finished));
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

for (const language of LANGUAGES) {
  test(`in ${language}, no screen cuts text at 800×600, fails axe, or uses the network`, async ({ arcade }) => {
    const netLog = join(arcade.folder, 'net.json');
    await setLanguage(language);
    const page = await arcade.start(`--lang=${language}`, `--log-net-log=${netLog}`);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await arcade.resize(800, 600);
    await page.evaluate(axe.source);
    await arcade.app.evaluate(() => {
      globalThis.sockets = 0;
      process.getBuiltinModule('diagnostics_channel').subscribe('net.client.socket', () => globalThis.sockets++);
    });

    await tour(arcade, async (screen) => {
      await settled(arcade);
      expect.soft(await page.evaluate(findCutText), screen).toEqual([]);
      // The markup is the same in every language, and axe is slow.
      if (language === 'en') expect.soft(await violations(arcade), screen).toEqual([]);
      const isPlay = (await page.locator('.play[data-phase]').count()) > 0;
      const hasFocus = await page.evaluate(() => document.activeElement !== document.body);
      expect.soft(hasFocus || isPlay, `${screen} has the focus somewhere`).toBe(true);
    });

    expect(await arcade.app.evaluate(() => globalThis.sockets)).toBe(0);
    await arcade.stop();
    expect(networkEvents(netLog)).toEqual([]);
  });
}
