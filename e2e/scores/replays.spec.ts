import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomMap } from '../../games/so_long/puzzle/rules/random/random-map';
import { type Arcade, expect, test } from '../support/arcade';
import { cli, jsonLines } from '../support/cli';

const FORK = '11111111\n1C0P0CE1\n10000001\n11111111\n';
const BEST = 'LLRRRRR';

function demo(arcade: Arcade, game: string, ...flags: string[]) {
  const file = join(arcade.folder, `${game}.replay`);
  const [{ score }] = jsonLines(cli('demo', game, '--key', 'friend', '--out', file, '--json', ...flags).stdout);
  return { file, score };
}

test('the ghost is the best run, not the latest, and every run can be watched from the history @thorough', async ({
  arcade,
}) => {
  const page = await arcade.start(arcade.file('fork.ber', FORK), '--player', 'ana');
  await arcade.win(BEST);
  await page.keyboard.press('KeyR');
  await arcade.win(`DU${BEST}`);
  await page.keyboard.press('KeyR');
  await arcade.phase('waiting');
  await arcade.walk('DUDUDUDUDUDU');
  await expect(arcade.hud('moves')).toHaveText('12');
  await expect(arcade.hud('rival')).toHaveText('7');

  await page.keyboard.press('Escape');
  await arcade.button('My page').click();
  await expect(arcade.rows()).toHaveText([/9 moves/, /7 moves.*Best/]);
  await expect(page.getByRole('figure', { name: 'Moves' })).toBeVisible();
  await arcade.button('Watch').first().click();
  await expect(arcade.hud('moves')).toHaveText('9');
  await page.keyboard.press('Escape');
  await expect(arcade.button('Watch').first()).toBeFocused();
});

test('an exported run can be raced by a friend, and stays its player’s', async ({ arcade }) => {
  const file = join(arcade.folder, 'ana.replay');
  await arcade.start(arcade.file('fork.ber', FORK), '--player', 'ana');
  await arcade.win(`DU${BEST}`);
  await arcade.answerSaveDialog(file);
  await arcade.button('Export replay').click();
  await expect(arcade.page.getByRole('status')).toHaveText('Saved as ana.replay');
  expect(readFileSync(file).length).toBeLessThan(600);

  const page = await arcade.restart('--data-dir', join(arcade.folder, 'elsewhere'), '--player', 'ana');
  await arcade.answerOpenDialog(file);
  await arcade.button('Open a replay').click();
  await expect(page.getByRole('dialog')).toContainText('kept as theirs');
  await arcade.button('Race').click();
  await expect(arcade.hud('rival')).toBeVisible();
  await expect(arcade.hud('best')).toHaveCount(0);
  const result = await arcade.win(`DUDU${BEST}`);
  await expect(result).toContainText('Your earlier run was better');
  await expect(result).toContainText('New personal best!');
});

test('a replay seeks, changes speed, and can be taken over as an assisted run', async ({ arcade }) => {
  const { file, score } = demo(arcade, 'blockout', '--seconds', '300');
  const page = await arcade.start(file, '--player', 'ana');
  await expect(page.getByText('A run by Bot, a guest · Unfinished', { exact: true })).toBeVisible();
  await arcade.choose('8×');
  const seekBar = page.getByRole('slider');
  await seekBar.press('End');
  await expect(arcade.hud('score')).toHaveText(score.toLocaleString('en'));
  await expect(arcade.button('Take over')).toBeDisabled();
  await seekBar.press('PageDown');
  await arcade.button('Take over').click();
  await arcade.phase('paused');
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();

  // Restarting records the points, which must not reach a board.
  await page.keyboard.press('KeyR');
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
  await expect(arcade.hud('score')).toHaveText('0');
  await page.keyboard.press('KeyQ');
  await arcade.button('My page').click();
  await expect(arcade.rows()).toHaveText([/Assisted/]);
  await page.keyboard.press('Escape');
  await arcade.scores('Blockout');
  await expect(arcade.rows()).toHaveText([/Bot guest/]);
  await page.getByText('Show guests').click();
  await expect(page.getByText('No scores in Blockout yet')).toBeVisible();
});

test('a Blockout ghost shows as a lag in points', async ({ arcade }) => {
  await arcade.start(demo(arcade, 'blockout', '--seconds', '60').file, '--player', 'ana');
  await arcade.button('Race').click();
  await expect(arcade.hud('rival')).toHaveText('0');
  await arcade.phase('paused');
  await expect(arcade.page.getByRole('heading', { level: 1 })).toContainText('friend');
});

test('a damaged replay is refused with the cause', async ({ arcade }) => {
  const cut = arcade.file('cut.replay', readFileSync(demo(arcade, 'maze').file).subarray(0, -9));
  const page = await arcade.start(cut);
  await expect(page.getByRole('alert')).toHaveText('cut.replay was not opened. The file is cut short.');
});

test('the daily challenge starts a streak, and its code leads back to it @thorough', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await arcade.button('Daily challenge (So Long)').click();
  await arcade.phase('waiting');
  const title = (await page.getByRole('heading', { level: 1 }).textContent())!;
  const map = arcade.file('daily.ber', randomMap(title.split(' ').at(-1)!, 'medium').join('\n'));
  await arcade.win(jsonLines(cli('solve', '--json', map).stdout)[0].route);
  await arcade.button('Copy the challenge code').click();
  await expect.poll(() => arcade.clipboard()).toMatch(/^TRIO-/);
  const code = await arcade.clipboard();
  await page.keyboard.press('Escape');
  await expect(page.getByText('1-day streak')).toBeVisible();

  await arcade.button('Enter a code').click();
  await page.getByRole('textbox').fill(code.slice(0, -1));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('typo');
  await page.getByRole('textbox').fill(` ${code.toLowerCase()} `);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
});

test('a card plays a demo while it has the focus, and stores nothing', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await arcade.button(/^So Long/).press('ArrowRight');
  await expect(arcade.button(/^Blockout/).locator('canvas')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(arcade.button(/^So Long/).locator('canvas')).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(1);
  await arcade.button('My page').press('Enter');
  await expect(page.getByText('No runs yet')).toBeVisible();
  expect(arcade.stdout + arcade.log()).not.toMatch(/Moves|PLAYING/);
});

test('a fault inside a game is logged, and leads back to the launcher with the run kept', async ({ arcade }) => {
  const page = await arcade.start('maps/map.ber', '--player', 'ana', '--renderer', 'canvas');
  await arcade.phase('waiting');
  await arcade.walk('R');
  await expect(arcade.hud('moves')).toHaveText('1');
  await page.evaluate(() => {
    // The stage's canvas is offscreen where there is no GPU.
    CanvasRenderingContext2D.prototype.drawImage = OffscreenCanvasRenderingContext2D.prototype.drawImage = () => {
      throw new Error('broken brush');
    };
  });
  await expect(page.getByRole('alert')).toHaveText('Something went wrong: an error inside Trio Arcade');
  await expect(arcade.button('Continue So Long')).toBeVisible();
  expect(arcade.log()).toMatch(/\[ERROR\] Fault in the window: .*broken brush/);
});
