import Sqlite from 'better-sqlite3';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordDemo } from '../../electron/cli/demo';
import { encodeReplay } from '../../electron/formats/replay';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { routeWalker } from '../../games/so_long/puzzle/rules/route';
import { type Arcade, expect, test } from '../support/arcade';
import { ownMaps } from '../support/so-long-steps';

const SHORT = '111111\n1PC0E1\n111111\n';

async function leaveAfter(arcade: Arcade, route: string) {
  await arcade.phase('waiting');
  await arcade.walk(route);
  await expect(arcade.hud('moves')).toHaveText(String(route.length));
  await arcade.page.keyboard.press('Escape');
}

test('each level keeps its waiting run, and none ends unasked', async ({ arcade }) => {
  const page = await arcade.start(arcade.file('short.ber', SHORT), '--player', 'ana');
  await arcade.win('RRR');
  await page.keyboard.press('KeyR');
  await leaveAfter(arcade, 'R');
  await arcade.button(/^So Long/).click();
  await arcade.button('Your maps').click();
  await arcade.button('Play map.ber').click();
  await leaveAfter(arcade, 'RR');
  await expect(page.getByText('Continue', { exact: true })).toHaveCount(2);

  await arcade.button('Play short.ber').click();
  await arcade.button('Continue').click();
  await expect(arcade.hud('moves')).toHaveText('1');
  await page.keyboard.press('KeyQ');
  await arcade.button('Back').click();
  await expect(arcade.button('Your maps')).toBeFocused();
  await arcade.button('Back').click();
  await arcade.scores('So Long');
  await arcade.button('Race').click();
  await expect(page.getByRole('dialog')).toContainText('You have a run waiting here');
  await arcade.button('Cancel').click();
  await arcade.button('Back').click();

  await arcade.button('All 2 waiting runs of So Long').click();
  await arcade.button(/^End this run: map.ber/).click();
  await arcade.button('End the run').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/short.ber/]);
  await arcade.button('Close').click();
  await arcade.scores('So Long');
  await arcade.button('Race').click();
  await arcade.button('Start over').dblclick();
  await expect(arcade.hud('moves')).toHaveText('0');
  expect((await arcade.ask('runs.history', { origin: 'own', page: 0 })).value.total).toBe(3);
});

test('a card that plays at once, and a daily, offer their waiting runs', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  for (const door of [/^Blockout/, 'Daily challenge (Blockout)']) {
    await arcade.button(door).click();
    await arcade.button('Start').press('Enter');
    await expect
      .poll(async () => (await arcade.ask('runs.waiting', { game: 'blockout' })).value.length)
      .toBe(door instanceof RegExp ? 1 : 2);
    await page.keyboard.press('KeyQ');
    await arcade.button(door).click();
    await expect(page.getByRole('dialog')).toContainText(door instanceof RegExp ? 'Random walls' : 'Key daily-');
    await arcade.button('Cancel').click();
  }
  await expect(arcade.button('All 2 waiting runs of Blockout')).toBeVisible();
});

test('runs that a locked database refused are tried again on closing, and the player is asked', async ({ arcade }) => {
  const page = await arcade.start(arcade.file('short.ber', SHORT), '--player', 'ana');
  await expect(page.getByText('Par 3', { exact: true })).toBeVisible();
  const other = new Sqlite(join(arcade.dataFolder, 'arcade.db'));
  other.exec('BEGIN IMMEDIATE');
  await arcade.win('RRR');
  await page.keyboard.press('KeyR');
  await leaveAfter(arcade, 'R');
  await arcade.button('Quit').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(Array(2).fill(/another program is using/));
  await arcade.button('Cancel').click();
  other.close();

  await Promise.all([
    arcade.app.waitForEvent('close'),
    arcade
      .button('Quit')
      .click()
      .catch(() => undefined),
  ]);
  await arcade.start();
  await expect(arcade.button('Continue So Long')).toBeVisible();
  await expect(await arcade.scores('So Long')).toHaveText([/ana.*3 moves/]);
});

test('after its player is deleted, Play again asks who is playing, and a worse run says where it stands', async ({
  arcade,
}) => {
  const page = await arcade.start(arcade.file('short.ber', SHORT), '--player', 'ana');
  await arcade.win('RRR');
  await arcade.button('Player ana: switch player').click();
  await arcade.button('Delete ana').click();
  await arcade.button('Delete').click();
  await arcade.button('Back').click();
  await arcade.button(/^Play again/).click();
  await page.getByRole('textbox').fill('bo');
  await page.keyboard.press('Enter');
  await expect(await arcade.win('RRR')).toContainText('Rank 1 of 1');
  await page.keyboard.press('KeyR');
  const worse = await arcade.win('RLRRR');
  await expect(worse).toContainText(/No. 2 of your 2 runs here.*2 moves behind your best of 3 moves/);
  await expect(worse).not.toContainText('Rank 1');
});

test('an opened replay says that it was not finished, and a race against it names no winner', async ({ arcade }) => {
  const file = join(arcade.folder, 'cut.replay');
  const demo = { setup: mapSetup(SHORT.trim()), title: 'short.ber', bot: routeWalker('R') };
  writeFileSync(file, encodeReplay(recordDemo(demo, 1)));
  const page = await arcade.start('--player', 'ana');
  await arcade.answerOpenDialog(file);
  await arcade.button('Open a replay').click();
  await expect(page.getByRole('dialog')).toContainText('Unfinished');
  await arcade.button('Watch').click();
  await expect(page.getByRole('main')).toContainText('Unfinished');
  await arcade.button('Race').click();
  await expect(await arcade.win('RRR')).toContainText(/Map cleared!.*never finished/);
});

test('in the editor, Save updates its map and Save as copies it', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana', '--game', 'so_long');
  await arcade.button('Editor').click();
  const addGem = async () => {
    await page.getByRole('application').focus();
    for (const key of ['Digit3', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  };
  const saved = async () => (await ownMaps(arcade)).map(({ name, rows }) => [name, rows[1].slice(0, 5)]);
  await addGem();
  await arcade.button('Save').click();
  await page.getByRole('textbox').press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await addGem();
  await arcade.button('Save').click();
  await expect.poll(saved).toEqual([['My map', '1PCC0']]);
  await addGem();
  await arcade.button('Save as').click();
  await page.getByRole('textbox').press('Enter');
  await expect.poll(saved).toEqual([
    ['My map (2)', '1PCCC'],
    ['My map', '1PCC0'],
  ]);
});
