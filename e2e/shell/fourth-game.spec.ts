import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeChallenge } from '../../games/core/challenges/challenge-code';
import { TEST_APP } from '../../scripts/lib/bundles.js';
import { expect, test } from '../support/arcade';

const FIRST_VERSION_CODE = encodeChallenge({ gameNumber: 9, rulesVersion: 1, parameters: [], key: 'old' });

test.beforeEach(async ({ arcade }) => {
  arcade.appFolder = TEST_APP;
  await arcade.start('--player', 'ana');
});

test('a fourth game gets a card, Continue, a board, a ghost, a replay, a code and a daily', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.button(/^Liftoff/).click();
  await arcade.phase('waiting');
  await arcade.walk('RL');
  await expect(arcade.hud('left')).toHaveText('2');
  await page.keyboard.press('Escape');
  await arcade.button('Continue Liftoff').click();
  await arcade.button('Resume').click();
  await arcade.walk('RR');
  await expect(await arcade.result()).toContainText(/We have liftoff!.*31 points.*Rank 1 of 1/);
  expect(arcade.log()).toContain('User ana counted down for 31');
  expect(arcade.stdout).toContain('Pressed');

  await arcade.button('Copy the challenge code').click();
  await expect
    .poll(() => arcade.clipboard())
    .toBe(encodeChallenge({ gameNumber: 9, rulesVersion: 2, parameters: [], key: 'launch' }));
  await page.keyboard.press('KeyR');
  await expect(arcade.hud('rival')).toHaveText('4');
  await page.keyboard.press('Escape');
  await expect(arcade.button(/^Liftoff/)).toContainText('31 points');

  await arcade.button('Daily challenge (Liftoff)').click();
  await arcade.win('RRRR');
  await page.keyboard.press('Escape');
  await expect(arcade.button('Today: 40 points (Liftoff)')).toBeVisible();
  await expect(await arcade.scores('Liftoff')).toHaveText([/ana.*40 points/]);
  await arcade.button('Watch').click();
  await expect(arcade.hud('left')).toHaveText('0');
});

test('a version 1 code, run and replay open beside version 2, each with its own unit and board @thorough', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.button('Enter a code').click();
  await page.getByRole('textbox').fill(FIRST_VERSION_CODE);
  await page.keyboard.press('Enter');
  await expect(arcade.hud('left')).toHaveText('3');
  await expect((await arcade.win('RRR')).getByTestId('score')).toHaveText(/^0:\d\d\.\d\d$/);
  const replay = join(arcade.folder, 'old.replay');
  await arcade.answerSaveDialog(replay);
  await arcade.button('Export replay').click();
  await expect(page.getByRole('status')).toContainText('old.replay');
  await page.keyboard.press('Escape');
  await arcade.button(/^Liftoff/).click();
  await arcade.win('RRRR');

  await arcade.restart(replay);
  await expect(arcade.page.getByRole('heading')).toHaveText('Version 1, key old');
  await expect(arcade.hud('left')).toHaveText('0');
  await arcade.page.keyboard.press('Escape');
  const rows = await arcade.scores('Liftoff');
  await expect(rows).toHaveText([/40 points/]);
  await arcade.button('Version 1, key old').click();
  await expect(rows).toHaveText([/ana.*0:\d\d\.\d\d/]);
  await arcade.button('Race').click();
  await expect(arcade.hud('rival')).toHaveText('3');
});

test('the app that is released has nothing of it', async ({ arcade }) => {
  await expect(arcade.button(/^Daily challenge/)).toHaveCount(4);
  const scripts = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((name) => /\.c?js$/.test(name));
  expect(scripts.length).toBeGreaterThan(10);
  expect(scripts.filter((name) => /liftoff/i.test(name + readFileSync(join('dist', name), 'utf8')))).toEqual([]);
});
