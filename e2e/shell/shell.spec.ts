import { expect, test } from '../support/arcade';

test('the first game asks for a name, refuses bad ones beside the field, and remembers it', async ({ arcade }) => {
  const page = await arcade.start();
  expect(await page.title()).toMatch(/^Trio Arcade/);
  await expect(arcade.button(/^So Long/)).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(arcade.button(/^Maze/)).toBeFocused();
  await page.keyboard.press('Enter');

  const field = page.getByRole('textbox');
  await expect(field).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Type a name.');
  await field.fill('two words');
  await expect(page.getByRole('alert')).toContainText('space');
  await field.fill('<b>João</b>');
  await expect(page.getByTestId('name-preview')).toHaveText('<b>João</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('current-player')).toHaveText('<b>João</b>');

  await arcade.restart();
  await expect(arcade.button('Player <b>João</b>: switch player')).toBeVisible();
  await arcade.stop();
  const lines = arcade.log().trim().split(/\r?\n/);
  for (const line of lines) expect(line).toMatch(/^\[\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\] \[INFO\] /);
  const visit = ['Application started', 'User logged in: <b>João</b>', 'Application shutdown'];
  expect(lines.map((line) => line.slice(29))).toEqual([...visit, ...visit]);
});

test('players are added, renamed and deleted', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await arcade.button(/switch player/).click();
  await page.getByRole('textbox').fill('ANA');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('There is already a player called ana.');
  await page.getByRole('textbox').fill('bo');
  await page.keyboard.press('Enter');
  await expect(arcade.button('Player bo: switch player')).toBeFocused();

  await page.keyboard.press('Enter');
  await arcade.button('Rename ana').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Даниил');
  await page.keyboard.press('Enter');
  await arcade.button('Delete bo').click();
  await expect(page.getByRole('dialog')).toContainText('Their 0 runs go with them');
  await arcade.button('Delete').click();
  await expect(page.getByRole('list', { name: 'Or pick a player' }).getByRole('listitem')).toHaveText(['Даниил']);
});

test('every page opens, and Esc returns the focus to its button', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  for (const name of ['High scores', 'Help', 'Settings', 'About']) {
    await arcade.button(name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByTestId('current-player')).toHaveText('ana');
    if (name === 'About') await expect(page.getByText(arcade.dataFolder)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(arcade.button(name)).toBeFocused();
  }
  await Promise.all([
    arcade.app.waitForEvent('close'),
    arcade
      .button('Quit')
      .dispatchEvent('click')
      .catch(() => {}),
  ]);
  expect(arcade.log()).toContain('Application shutdown');
});

test('on a touch screen, a dialog with a field shows as soon as it opens', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'maxTouchPoints', { value: 10 });
    new MutationObserver(() => {
      const dialog = document.querySelector('[role=dialog]');
      if (!dialog) return;
      const { x, y, width, height } = dialog.getBoundingClientRect();
      const isOnTop = dialog.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      window.showedAtOnce ??= isOnTop && dialog.checkVisibility({ opacityProperty: true });
    }).observe(document.body, { childList: true });
  });
  await arcade.button('Enter a code').click();
  await expect.poll(() => page.evaluate(() => window.showedAtOnce)).toBe(true);
});

test('the window remembers its size', async ({ arcade }) => {
  await arcade.start();
  await arcade.resize(900, 560);
  const page = await arcade.restart();
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([900, 560]);
});

test('losing the focus pauses a game, and a run that is left can be continued', async ({ arcade }) => {
  const page = await arcade.start('maps/map.ber', '--player', 'ana');
  await arcade.phase('waiting');
  await arcade.walk('RR');
  await expect(arcade.hud('moves')).toHaveText('2');
  await arcade.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'));
  await arcade.phase('paused');
  await page.keyboard.press('Escape');
  await expect(arcade.button('Continue So Long')).toBeVisible();

  await arcade.restart();
  await arcade.button('Continue So Long').click();
  await arcade.phase('paused');
  await expect(arcade.hud('moves')).toHaveText('2');
});

test('the page is sandboxed, and may not navigate, open windows, run strings or read other files', async ({
  arcade,
}) => {
  const page = await arcade.start();
  expect(page.url()).toBe('arcade://app/');
  const powers = await page.evaluate(async () => ({
    node: 'require' in window || 'process' in window,
    opened: window.open('arcade://app/') !== null,
    notifications: await Notification.requestPermission(),
    outside: (await fetch('/..%2f..%2fmain.js')).status,
    policy: (await fetch('/')).headers.get('Content-Security-Policy'),
  }));
  expect(powers).toMatchObject({ node: false, opened: false, notifications: 'denied', outside: 404 });
  expect(powers.policy).toContain("default-src 'none'; script-src 'self';");
  expect(powers.policy).not.toContain('unsafe');

  const navigation = await arcade.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const attempt = new Promise((done) => webContents.once('will-navigate', (event) => done(event.defaultPrevented)));
    await webContents.executeJavaScript('location.href = "arcade://app/index.html"');
    return attempt;
  });
  expect(navigation).toBe(true);
  await expect.poll(() => arcade.errors).toEqual([expect.stringContaining('404')]);
  arcade.errors.length = 0;
});
