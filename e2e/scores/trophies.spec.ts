import { join, resolve } from 'node:path';
import { expect, test } from '../support/arcade';
import { FIXTURES } from '../support/released';

test('a trophy shows on the result that earned it, once, and opens that run', async ({ arcade }) => {
  const page = await arcade.start(arcade.file('short.ber', '111111\n1PC0E1\n111111\n'), '--player', 'ana');
  await arcade.win('RLRRR');
  await expect(page.getByRole('list', { name: 'Trophies' }).getByRole('listitem')).toHaveText(['So Long!', 'Homemade']);
  await arcade.button(/^Play again/).click();
  await arcade.phase('waiting');
  await expect(await arcade.win('RRR')).toContainText('New personal best');
  await expect(page.getByRole('list', { name: 'Trophies' })).toHaveCount(0);

  await page.keyboard.press('Escape');
  await arcade.button('Trophies').click();
  await expect(arcade.button('So Long!')).toBeFocused();
  await arcade.button('Trio').click();
  await expect(page.getByTestId('trophy-details')).toContainText('Not yet: 1 / 3');
  await arcade.button('Homemade').press('Enter');
  await page.getByRole('slider').press('End');
  await expect(arcade.hud('moves')).toHaveText('5');
  await page.keyboard.press('Escape');
  await expect(arcade.button('Homemade')).toBeFocused();
});

test('an archive brings trophies and emblems along', async ({ arcade }) => {
  const archive = join(arcade.folder, 'all.arcade');
  let page = await arcade.start(resolve(FIXTURES, '1.0.0', 'all.arcade'), '--player', 'ana');
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await arcade.button('My page').click();
  await arcade.button('Change emblem').click();
  for (const name of ['Anchor', 'Lime']) {
    await arcade.choose(name);
    await expect(page.getByRole('radio', { name })).toBeChecked();
  }
  await arcade.answerSaveDialog(archive);
  await arcade.ask('data.export');

  page = await arcade.restart(archive, '--data-dir', join(arcade.folder, 'elsewhere'), '--player', 'ana');
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await arcade.button('My page').click();
  await expect(arcade.button('Trophies 8 / 38')).toBeVisible();
  await arcade.button('Change emblem').click();
  for (const name of ['Anchor', 'Lime']) await expect(page.getByRole('radio', { name })).toBeChecked();
});
