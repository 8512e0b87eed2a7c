import { expect, test } from '../support/arcade';
import { plugIn } from '../support/pad';

test('a gamepad alone enters a name, picks a map and plays it', async ({ arcade }) => {
  const page = await arcade.start();
  const pad = await plugIn(page);
  await pad.tilt(0.25, -0.2);
  await expect(arcade.button(/^So Long/)).toBeFocused();
  await pad.tap('A');
  await expect(page.getByRole('textbox')).toBeFocused();
  await pad.tap('A');
  await expect(arcade.button('1')).toBeFocused();
  await pad.tap('D', 'A', 'R', 'A', 'B');
  await expect(page.getByRole('textbox')).toHaveValue('ab');
  await expect(page.getByRole('textbox')).toBeFocused();
  await pad.tap('D', 'A');

  await expect(arcade.button(/^Play /).last()).toBeFocused();
  await pad.tap('A');
  await arcade.phase('waiting');
  await pad.tap('R', 'R', 'X');
  await pad.tap('R', 'R');
  await expect(arcade.hud('moves')).not.toHaveText('0');
  await pad.tap('Start');
  await expect(arcade.button('Resume')).toBeFocused();
  await pad.tap('A');
  await arcade.phase('playing');
  await pad.tap('B');
  await expect(page.getByTestId('current-player')).toHaveText('ab');
  await expect(arcade.button(/^Play /).last()).toBeFocused();
});

test('the stick steers the paddle, unplugging pauses, and plugging in again carries on', async ({ arcade }) => {
  const page = await arcade.start('--game', 'blockout', '--player', 'ana');
  await expect(arcade.button('Start')).toBeFocused();
  let pad = await plugIn(page);
  await pad.tap('A');
  await arcade.phase('playing');
  await pad.tilt(-1, 0);
  await pad.unplug();
  await arcade.phase('paused');
  await arcade.stage().click({ button: 'right', force: true });
  expect(Number(await page.locator('[data-variable="paddle.x"]').innerText())).toBeLessThan(0.5);
  pad = await plugIn(page);
  await pad.tap('Start');
  await arcade.phase('playing');
});

test('a gamepad changes options and sliders, and moves on from them', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await arcade.button('Settings').click();
  await expect(page.getByRole('radio', { name: 'System', exact: true })).toBeFocused();
  const pad = await plugIn(page);
  await pad.tap('D', 'R');
  await expect(page.locator('html')).toHaveCSS('font-size', '20px');
  await pad.tap('L', 'D', 'R', 'R');
  await expect(page.getByRole('radio', { name: 'Reduced' })).toBeChecked();
  await pad.tap('RB', 'A', 'RB', 'RB', 'L');
  await expect(page.getByRole('switch', { name: /ghost/ })).not.toBeChecked();
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.65');
});
