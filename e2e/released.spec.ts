import { copyFileSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Arcade, expect, test } from './arcade';
import { cli, jsonLines } from './cli';
import { RELEASE_FOLDER, RELEASED_REPLAYS } from './released';

async function expectReleasedRecords(arcade: Arcade) {
  const { page } = arcade;
  const ask = async (channel: string, request?: unknown) => (await arcade.ask(channel, request)).value;
  expect(await ask('app.boot')).toMatchObject({
    players: ['ana', 'Борис'],
    preferences: { mouseMode: 'follow', bindings: { undo: ['KeyU'] } },
  });
  expect(await ask('editor.draft')).toEqual({ name: 'half done', rows: ['11111', '1P001', '11111'] });
  expect(await ask('maps.list')).toContainEqual(
    expect.objectContaining({ name: 'fork.ber', par: { moves: 7, lowerBound: 7 }, runCount: 1 }),
  );
  expect(await ask('runs.history', { origin: 'imported', page: 0 })).toMatchObject({ rows: [{ player: 'Bot' }] });

  await arcade.button('Continue So Long').click();
  await expect(arcade.hud('moves')).toHaveText('2');
  await page.keyboard.press('KeyQ');
  await arcade.button('My page').click();
  await expect(page.locator('tbody tr')).toHaveText([/0:07\.42/, /32,330 points/, /92 moves/]);
  await arcade.button('Watch').nth(1).click();
  await page.getByRole('slider').press('End');
  await expect(arcade.hud('score')).toHaveText('32,330');
}

test('released replays verify with their scores', () => {
  const verdicts = jsonLines(cli('verify', '--json', ...RELEASED_REPLAYS.map(({ path }) => path)).stdout);
  expect(verdicts).toMatchObject(RELEASED_REPLAYS.map(({ score }) => ({ valid: true, score })));
});

test('a released database opens whole', async ({ arcade }) => {
  mkdirSync(arcade.dataFolder);
  copyFileSync(join(RELEASE_FOLDER, 'arcade.db'), join(arcade.dataFolder, 'arcade.db'));
  await arcade.start();
  expect((await arcade.ask('app.boot')).value.settings).toMatchObject({ effectsVolume: 0.4, muted: true });
  await expectReleasedRecords(arcade);
});

test('a released archive opens whole', async ({ arcade }) => {
  await arcade.start(resolve(RELEASE_FOLDER, 'all.arcade'), '--player', 'ana');
  await expectReleasedRecords(arcade);
});
