import { chromium, type Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { build } from 'vite';
import { readReplay } from '../../electron/formats/replay';
import { expect, test } from '../support/arcade';
import { endOfRun } from '../support/end-of-run';
import { RELEASED_REPLAYS } from '../support/released';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
const browserPath = [
  process.env.TRIO_CHROMIUM,
  ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => BROWSERS.map((name) => join(folder, name))),
].find((path) => path && existsSync(path));

/** Plays every released replay in a page's own engine, and compares the whole final state with Node's. */
async function expectSameAsNode(page: Page) {
  const lib = { entry: 'e2e/support/end-of-run.ts', formats: ['iife' as const], name: 'engine' };
  const built = await build({
    configFile: false,
    logLevel: 'silent',
    define: { WITH_TEST_GAME: 'false' },
    build: { write: false, lib },
  });
  const [{ output }] = built as { output: { code: string }[] }[];
  for (const { path, score } of RELEASED_REPLAYS) {
    const { setup, inputs } = readReplay(path);
    const call = `engine.endOfRun(${JSON.stringify(setup)}, ${JSON.stringify([...inputs])})`;
    const ending = await page.evaluate<string>(`(() => { ${output[0].code}; return ${call}; })()`);
    expect(ending).toBe(endOfRun(setup, [...inputs]));
    expect(JSON.parse(ending).outcome.score).toBe(score);
  }
}

test('recorded runs end the same in Electron as in Node', async ({ arcade }) => {
  await expectSameAsNode(await arcade.start());
});

test('recorded runs end the same in current Chromium as in Node @thorough', async () => {
  test.skip(!browserPath && !process.env.CI, 'No Chromium is on the PATH, or named by TRIO_CHROMIUM');
  const browser = await chromium.launch({ executablePath: browserPath });
  try {
    await expectSameAsNode(await browser.newPage());
  } finally {
    await browser.close();
  }
});
