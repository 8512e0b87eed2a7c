import { type Arcade, expect } from '../support/arcade';
import { activeTitle, click, DESKTOP_SIZE, setLayout, startFocused, test, xdotool } from '../support/desktop';

const CORRIDOR = ['1'.repeat(200), `1P${'0'.repeat(195)}CE1`, '1'.repeat(200)].join('\n');
/** X's numbers for places on the keyboard, by their US names. */
const KEYCODES = { Digit6: 15, Minus: 20, Equal: 21, BracketRight: 35, Shift: 50, Slash: 61 };

const frames = ({ page }: Arcade, count: number) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

const option = ({ page }: Arcade, name: string) => page.locator('label', { hasText: name });
const moves = async (arcade: Arcade) => Number(await arcade.hud('moves').innerText());

async function expectWalking(arcade: Arcade) {
  const before = await moves(arcade);
  await expect.poll(() => moves(arcade)).toBeGreaterThan(before + 4);
}

async function expectStanding(arcade: Arcade) {
  await expect(async () => {
    const before = await moves(arcade);
    await frames(arcade, 30);
    expect(await moves(arcade)).toBe(before);
  }).toPass({ timeout: 8000 });
  await arcade.phase('playing');
}

/** Moves the locked pointer as a resting hand does. */
async function tremble(arcade: Arcade) {
  await arcade.phase('playing');
  await expect.poll(() => arcade.page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
  for (const step of [2, -1]) {
    xdotool('mousemove_relative', '--', step, 0);
    await frames(arcade, 10);
  }
}

async function holdRight(arcade: Arcade) {
  await startFocused(arcade, arcade.file('long.ber', CORRIDOR));
  await arcade.phase('waiting');
  xdotool('keydown', 'd');
  await expectWalking(arcade);
}

test('Alt leaves the keys with a running game, and shows the menu bar in a pause', async ({ arcade }) => {
  const menuShows = () =>
    arcade.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isMenuBarVisible());
  await holdRight(arcade);
  xdotool('key', 'Alt_L');
  await expectWalking(arcade);
  xdotool('keyup', 'd');
  await expectStanding(arcade);
  expect(await menuShows()).toBe(false);
  xdotool('key', 'space');
  await arcade.phase('paused');
  xdotool('key', 'Alt_L');
  await expect.poll(menuShows).toBe(true);
});

test('an action lasts until the last of its keys is let go @thorough', async ({ arcade }) => {
  await holdRight(arcade);
  xdotool('keydown', 'Right', 'keyup', 'd');
  await expectWalking(arcade);
  xdotool('keydown', 'd', 'keyup', 'd');
  await expectWalking(arcade);
  xdotool('keyup', 'Right');
  await expectStanding(arcade);
});

for (const [layout, plus, minus] of [
  ['de', KEYCODES.BracketRight, KEYCODES.Slash],
  ['fr', `${KEYCODES.Shift}+${KEYCODES.Equal}`, KEYCODES.Digit6],
] as const) {
  test(`the editor zooms by + and − on the layout ${layout} @thorough`, async ({ arcade }) => {
    setLayout(layout);
    const page = await startFocused(arcade, '--game', 'so_long');
    await arcade.button('Editor').click();
    const tileSide = async () => (await page.getByTestId('editor-cursor').boundingBox())!.width;
    const fitted = await tileSide();
    xdotool('key', minus);
    await expect.poll(tileSide).toBeLessThan(fitted);
    const smaller = await tileSide();
    // The key that has the minus on a US keyboard must not undo the plus.
    xdotool('key', KEYCODES.Minus, plus);
    await expect.poll(tileSide).toBeGreaterThan(smaller);
  });
}

for (const mode of ['Classic', 'Follow']) {
  test(`in ${mode} mode Space starts after a click, and the paddle stays put after a pause @thorough`, async ({
    arcade,
  }) => {
    const page = await startFocused(arcade, '--game', 'blockout');
    await click(arcade, option(arcade, mode));
    await expect(page.getByRole('radio', { name: mode })).toBeChecked();
    xdotool('key', 'space');
    await tremble(arcade);
    xdotool('key', 'space');
    await arcade.phase('paused');

    // A click far to one side resumes.
    await click(arcade, page.getByRole('main'), { across: 0.66 });
    await tremble(arcade);
    xdotool('click', 3);
    expect(Number(await page.locator('[data-variable="paddle.x"]').innerText())).toBeCloseTo(0.5, 1);
  });
}

test('a double click on Start only starts, and Space starts after the key dialog @thorough', async ({ arcade }) => {
  const page = await startFocused(arcade, '--game', 'blockout');
  await click(arcade, arcade.button('Choose a key'));
  await expect(page.getByRole('textbox')).toBeFocused();
  xdotool('key', 'Escape');
  await expect(arcade.button('Choose a key')).toBeFocused();
  xdotool('key', 'space');
  await arcade.phase('playing');
  xdotool('key', 'r');
  await click(arcade, arcade.button('Start'), { times: 2 });
  await frames(arcade, 10);
  expect(await page.locator('[data-phase]').getAttribute('data-phase')).toBe('playing');
});

test('Space pauses a race after a click on a speed, a switch or the key @thorough', async ({ arcade }) => {
  const page = await startFocused(arcade, '--game', 'maze');
  await arcade.button(/^Workshop/).click();
  await arcade.button(/^Bot vs Bot/).click();
  await arcade.button('Choose the maze').click();
  await arcade.button(/^Huge/).click();
  await arcade.button('Generate').click();
  await expect(arcade.button('Pause')).toBeFocused();
  for (const [control, offered] of [
    [page.locator('label', { has: page.getByRole('radio') }).first(), 'Play'],
    [page.locator('label', { has: page.getByRole('switch') }), 'Pause'],
    [arcade.button(/^Key/), 'Play'],
  ] as const) {
    await click(arcade, control);
    xdotool('key', 'space');
    await expect(arcade.button(offered)).toBeVisible();
  }
});

test('a tournament of 1,000 mazes survives a double click on Start @thorough', async ({ arcade }) => {
  const page = await startFocused(arcade, '--game', 'maze');
  await arcade.button(/^Workshop/).click();
  await arcade.button(/^Tournament/).click();
  await page.getByRole('textbox').fill('1,000');
  await arcade.button('Choose the maze').click();
  await arcade.button(/^Huge/).click();
  // Wherever the layout puts Cancel, the second click lands on it.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      .maze-running .button { position: static; transform: none !important }
      .maze-running .button::after { content: ''; position: fixed; inset: -100vh -100vw }`);
    document.adoptedStyleSheets = [sheet];
  });
  await click(arcade, arcade.button(/^Start/), { times: 2 });
  await frames(arcade, 10);
  await expect(page.getByText('of 1,000')).toBeVisible();
});

test('Down leaves each group of choices and each slider, and changes none @thorough', async ({ arcade }) => {
  const page = await startFocused(arcade);
  await arcade.button('Settings').click();
  await expect(page.getByRole('radio', { name: 'System', exact: true })).toBeFocused();
  xdotool('key', ...Array(7).fill('Down'));
  await expect(page.getByRole('switch').last()).toBeFocused();
  await expect(page.getByRole('radio', { name: 'System', exact: true })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.7');
});

test('a maze that is carved while the player is in another window waits for them @thorough', async ({ arcade }) => {
  await startFocused(arcade, '--game', 'maze');
  await arcade.button(/^Solo/).click();
  await arcade.app.evaluate(
    ({ BaseWindow }) => void (globalThis.other = new BaseWindow({ title: 'Other', width: 200, height: 200 })),
  );
  await expect.poll(activeTitle).toBe('Other');
  xdotool('key', 'alt+Tab');
  await expect.poll(activeTitle).toBe('Trio Arcade');
  await expect(arcade.button('Generate')).toBeFocused();
  xdotool('key', 'Return', 'sleep', 0.2, 'key', 'alt+Tab');
  await expect.poll(activeTitle).toBe('Other');
  await arcade.phase('paused');
  await expect(arcade.hud('time')).toHaveText(/^0:00(\.0+)?$/);
  await arcade.app.evaluate(() => globalThis.other.destroy());
});

test('a map is imported through the system’s file dialog, and the focus comes back', async ({ arcade }) => {
  const path = arcade.file('picked.ber', '11111\n1PCE1\n11111\n');
  const page = await startFocused(arcade, '--game', 'so_long');
  await click(arcade, arcade.button('Your maps'));
  await arcade.button('Import a folder').waitFor();
  await click(arcade, arcade.button('Import maps'));
  await expect.poll(activeTitle).toMatch(/^Open/);
  // Typing would race GTK's completion, so the path is pasted. GTK takes Enter only once it has looked the name up.
  await arcade.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), path);
  let tries = 0;
  await expect(() => {
    const keys = tries++ % 3 === 0 ? ['ctrl+l', 'ctrl+a', 'ctrl+v'] : ['Return'];
    if (activeTitle().startsWith('Open')) xdotool('key', ...keys);
    expect(activeTitle()).toBe('Trio Arcade');
  }).toPass({ intervals: [1000], timeout: 30_000 });
  await expect(page.getByRole('table')).toContainText('picked.ber');
  xdotool('key', 'Escape');
  await expect(page.getByRole('button', { name: /^Play picked/ })).toBeVisible();
  await expect(arcade.button('Import maps')).toBeFocused();
});

test('at 200% scale the window opens wholly on its display, with room for the smallest layout', async ({ arcade }) => {
  const page = await startFocused(arcade, '--force-device-scale-factor=2');
  const geometry = xdotool('getactivewindow', 'getwindowgeometry', '--shell');
  const [width, height] = ['WIDTH', 'HEIGHT'].map((name) => Number(new RegExp(`${name}=(\\d+)`).exec(geometry)![1]));
  // xdotool counts the frame twice in a window's position, but places the pointer rightly.
  const corner = xdotool('getactivewindow', 'mousemove', '--window', '%1', 0, 0, 'getmouselocation');
  const [left, top] = /x:(\d+) y:(\d+)/.exec(corner)!.slice(1).map(Number);
  expect(Math.min(left, top)).toBeGreaterThan(0);
  expect(left + width).toBeLessThanOrEqual(DESKTOP_SIZE.width);
  expect(top + height).toBeLessThanOrEqual(DESKTOP_SIZE.height);
  expect(await page.evaluate(() => innerHeight)).toBeGreaterThanOrEqual(499);
  await arcade.restart();
  expect(await arcade.page.evaluate(() => devicePixelRatio)).toBe(1);
});
