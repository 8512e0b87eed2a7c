import { expect, test } from '../support/arcade';
import { field, generate, openMode, openOptions, routeOf, SETTINGS, shownKey } from '../support/maze-steps';

test('a bad size, key or code is refused beside its field @thorough', async ({ arcade }) => {
  await openMode(arcade, /^Enter key/);
  await openOptions(arcade);
  for (const [name, text, reason] of [
    ['Width', '2', /3 to 100/],
    ['Height', '101', /3 to 100/],
    ['Width', 'ten', /3 to 100/],
    ['Key or code', '  ', /1 to 32/],
    ['Key or code', 'x'.repeat(33), /1 to 32/],
    ['Key or code', 'TRIO-2404-7HW0-80DC-VPTW-9JF0-AAAA', /typo/],
  ]) {
    await field(arcade, 'Key or code').fill('fine');
    await arcade.button(/^Small/).click();
    await field(arcade, name).fill(text);
    await arcade.button('Generate').click();
    await expect(field(arcade, name)).toHaveAccessibleDescription(reason);
    await expect(field(arcade, name)).toBeFocused();
    await expect(arcade.page.getByRole('alert')).toHaveCount(1);
  }
  expect(arcade.log()).not.toContain('Labyrinth');

  await field(arcade, 'Key or code').fill('fine');
  await field(arcade, 'Height').fill('');
  await arcade.button('Options').click();
  await expect(field(arcade, 'Height')).toBeFocused();
});

test('a newcomer is playing in three presses, and each prompt goes for good once it is followed', async ({
  arcade,
}) => {
  const page = await arcade.start('--player', 'test1');
  await arcade.button(/^Maze/).click();
  for (const name of [/^Solo/, 'Generate']) {
    await expect(arcade.button(name)).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await arcade.phase('playing');
  const prompt = page.getByRole('main').getByRole('status');
  await expect(prompt).toContainText('Walk to the green exit');
  await page.keyboard.press('KeyS');
  await expect(prompt).toContainText('run to the next junction');
  await page.keyboard.press('Shift+KeyD');
  await expect(prompt).toBeEmpty();

  await arcade.restart();
  await arcade.startDaily('Maze');
  await expect(arcade.page.getByRole('main').getByRole('status')).toBeEmpty();
});

test('a solo maze is played to its exit, and its score outlives the app', async ({ arcade }) => {
  await openMode(arcade, /^Solo/);
  await generate(arcade);
  const key = await shownKey(arcade);
  const route = routeOf(key);

  await arcade.walk(route.slice(0, 2));
  await expect(arcade.hud('steps')).toHaveText('2');
  await arcade.page.keyboard.press('KeyR');
  await arcade.walk(route);
  const result = await arcade.result();
  await expect(result).toContainText('Rank 1 of 1');
  await expect(result.getByRole('definition')).toHaveText([`${route.length + 2}`, `${route.length}`]);
  const time = await arcade.score().innerText();

  await arcade.page.keyboard.press('KeyR');
  await arcade.phase('playing');
  expect(await shownKey(arcade)).not.toBe(key);
  await expect(arcade.hud('best')).toHaveText(time);

  await arcade.restart();
  await expect(await arcade.scores('Maze')).toHaveText([new RegExp(`test1.*${time}`)]);
  await expect(arcade.page.getByRole('heading', { name: '11×8 Backtracker', exact: true })).toBeVisible();
  expect(arcade.log().match(/Labyrinth.*|Entering.*|User test1 reached.*/g)).toEqual([
    'Labyrinth 11x8 generated, user=test1',
    'Entering PLAYING screen',
    'User test1 reached the exit!',
    'Labyrinth 11x8 generated, user=test1',
    'Entering PLAYING screen',
  ]);
});

test('a copied code gives the same maze, and a pause hides it @thorough', async ({ arcade }) => {
  await openMode(arcade, /^Solo/);
  await openOptions(arcade);
  await arcade.choose(/^Wilson/);
  await arcade.page.getByText('Fog', { exact: true }).click();
  await generate(arcade);
  const key = await shownKey(arcade);
  await arcade.button(/Copy code/).click();
  await expect.poll(() => arcade.clipboard()).toMatch(/^TRIO-/);

  await arcade.page.keyboard.press('Escape');
  await expect(arcade.stage().locator('canvas')).toBeHidden();
  await arcade.button('Leave').click();
  await expect(field(arcade, 'Width')).toHaveValue('11');
  await expect(arcade.page.getByRole('radio', { name: /^Wilson/ })).toBeChecked();

  const code = await arcade.clipboard();
  await arcade.stop();
  await openMode(arcade, /^Enter key/);
  await field(arcade, 'Key or code').fill(` ${code.toLowerCase()} `);
  await arcade.page.keyboard.press('Enter');
  await arcade.button('Start over').click();
  await arcade.phase('playing');
  await expect(arcade.page.getByRole('heading', { level: 1 })).toHaveText(`11×8 Wilson, fog, key ${key}`);
  await arcade.walk(routeOf(key, { ...SETTINGS, algorithm: 'wilson' }));
  await arcade.result();
  await arcade.page.keyboard.press('Escape');
  await openOptions(arcade);
  await expect(field(arcade, 'Height')).toHaveValue('8');
});

test('the bar follows the carving, and any key skips it', async ({ arcade }) => {
  await openMode(arcade, /^Solo/);
  await arcade.page.clock.install({ time: 0 });
  await arcade.page.clock.pauseAt(60_000);
  await arcade.page.keyboard.press('Enter');
  const bar = arcade.page.getByRole('progressbar');
  const drawing = () => arcade.page.getByTestId('maze-sketch').evaluate((canvas) => canvas.toDataURL());
  await expect(bar).toHaveAttribute('aria-valuenow', '0');
  await arcade.page.clock.runFor(50);
  const begun = await drawing();
  await arcade.page.clock.runFor(500);
  await expect(bar).toHaveAttribute('aria-valuenow', /^[45]\d$/);
  expect(await drawing()).not.toBe(begun);

  await arcade.page.keyboard.press('KeyX');
  await expect(bar).toBeHidden();
  await arcade.page.clock.resume();
  await arcade.phase('playing');
});

test('showing the path marks the run as assisted, and it is not ranked @thorough', async ({ arcade }) => {
  await openMode(arcade, /^Enter key/);
  await field(arcade, 'Key or code').fill('Ариадна');
  await generate(arcade);
  await arcade.page.keyboard.press('KeyH');
  await expect(arcade.page.getByText('Assisted', { exact: true })).toBeVisible();
  await arcade.walk(routeOf('Ариадна'));
  await expect(await arcade.result()).toContainText('not ranked');
});

test('a held key keeps walking, and the run key follows the corridor @thorough', async ({ arcade }) => {
  await openMode(arcade, /^Solo/);
  await generate(arcade, { ...SETTINGS, width: 3, height: 12 });
  await arcade.page.keyboard.down('KeyS');
  await expect((await arcade.result()).getByRole('definition')).toHaveText(['10', '10']);
  await arcade.page.keyboard.up('KeyS');
  await arcade.button(/^Play again/).click();
  await arcade.phase('playing');
  await arcade.page.keyboard.press('Shift+KeyS');
  await expect((await arcade.result()).getByRole('definition')).toHaveText(['10', '10']);
});
