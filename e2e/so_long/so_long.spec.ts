import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Arcade, expect, test } from '../support/arcade';
import { importMaps, mapCards, ownMaps } from '../support/so-long-steps';

const SHORT = '111111\n1PC0E1\n111111\n';
const LONGER = '1111111\n1PC00E1\n1111111\n';
const BROKEN = '111111\n1PC0?0\n111111\n';
const GUARDED = '111111\r\n1PCME1\r\n100001\r\n111111\r\n';

async function openMapList(arcade: Arcade) {
  await arcade.restart('--player', 'test1', '--game', 'so_long');
  await arcade.button('Your maps').click();
  await expect(arcade.button('Import a folder')).toBeVisible();
}

async function importFiles(arcade: Arcade, ...paths: string[]) {
  await arcade.answerOpenDialog(...paths);
  await arcade.button('Import maps').click();
}

const verdictOn = (arcade: Arcade, name: string) => arcade.page.getByRole('row').filter({ hasText: name });
const importedCards = (arcade: Arcade) => mapCards(arcade, /^Remove /);

async function win(arcade: Arcade, route: string) {
  await arcade.phase('waiting');
  await arcade.walk(route);
  await expect(await arcade.result()).toContainText(`${route.length} moves`);
}

test('a win by keyboard alone is counted, printed, and still there after a restart', async ({ arcade }) => {
  const page = await arcade.start('--player', 'test1');
  await arcade.button(/^So Long/).press('Enter');
  await page.getByRole('img', { name: 'So Long' }).waitFor();
  await page.keyboard.press('KeyX');
  await arcade.button('Your maps').press('Enter');
  await arcade.button('Play map.ber').press('Enter');
  await arcade.phase('waiting');

  await arcade.walk('RR');
  await expect(arcade.hud('moves')).toHaveText('2');
  await page.keyboard.press('KeyR');
  await arcade.phase('waiting');
  await expect(arcade.hud('moves')).toHaveText('0');

  // A bump, a step and its undo, then the shortest route, pressed faster than the hero walks.
  await arcade.walk('UR');
  await page.keyboard.press('KeyZ');
  await arcade.walk('DDRRLLUURRRRRRRDDDDL');
  await expect(await arcade.result()).toContainText('20 moves');
  const counts = [1, 2, 1, 0, ...Array.from({ length: 20 }, (_, index) => index + 1)];
  expect(arcade.stdout.match(/^.*Moves: \d+/gm)).toEqual([
    ...counts.map((count) => `Moves: ${count}`),
    'Total Moves: 20',
  ]);
  expect(arcade.log()).toContain('User test1 finished map.ber in 20 moves');

  await arcade.restart();
  await expect(await arcade.scores('So Long')).toHaveText([/test1.*20 moves/]);
});

test('the file dialog imports good maps beside bad ones, and gives both verdicts', async ({ arcade }) => {
  await openMapList(arcade);
  await importFiles(
    arcade,
    arcade.file('bad.ber', BROKEN),
    arcade.file('good.ber', SHORT),
    arcade.file('foes.ber', GUARDED),
  );

  await expect(verdictOn(arcade, 'good.ber')).toContainText('Passes the 42 rules');
  const bad = verdictOn(arcade, 'bad.ber');
  await expect(bad.getByRole('listitem')).toHaveText([
    /^Line 2, column 6: The border/,
    /no exit/,
    /^Line 2, column 5: “\?”/,
  ]);
  const redPixels = () =>
    bad.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff4e3bff).length;
    });
  await expect.poll(redPixels).toBeGreaterThan(0);

  await expect(verdictOn(arcade, 'foes.ber')).toContainText(/Plays here.*Fails the 42 rules/);
  await arcade.button('Back').click();
  await expect(importedCards(arcade)).toHaveCount(2);
});

test('a folder gets a legend, keeps its table of verdicts, and follows its files @thorough', async ({ arcade }) => {
  const project = join(arcade.folder, 'project');
  mkdirSync(join(project, 'maps'), { recursive: true });
  await openMapList(arcade);
  await arcade.answerOpenDialog(project);
  await arcade.button('Import a folder').click();
  await expect(arcade.page.getByText('There is no .ber file in “project”')).toBeVisible();

  const corridor = (row: string) => `${'1'.repeat(row.length)}\n${row}\n${'1'.repeat(row.length)}\n`;
  const path = arcade.file('project/maps/z.ber', corridor('1P0Z0CE1'));
  arcade.file('project/bad.ber', BROKEN);
  await arcade.button('Import a folder').click();
  await arcade.choose('Only play here (1)');
  await arcade.button('Skin and letters of maps/z.ber').click();
  await expect(arcade.page.getByText('No route wins this map')).toBeVisible();
  await arcade.button('Win it with Z: Floor').click();
  await arcade.button('Z Floor').click();
  await arcade.page.getByRole('dialog').getByRole('button', { name: 'Gem' }).click();
  await expect(arcade.button('Z Gem')).toBeVisible();
  await arcade.button('Back').click();
  await expect(verdictOn(arcade, 'maps/z.ber')).toContainText('Z: Gem');

  await arcade.button('Play').click();
  await arcade.phase('waiting');
  await arcade.walk('RR');
  renameSync(arcade.file('project/maps/z.tmp', corridor('1PZZCE1')), path);
  await expect.poll(async () => (await ownMaps(arcade))[0].rows[1]).toBe('1PCCCE1');
  await arcade.walk('RRR');
  await expect(await arcade.result()).toContainText('5 moves');
  await expect(arcade.page.getByText('This map has been edited')).toBeVisible();
  await arcade.button(/^Play again/).click();
  await win(arcade, 'RRRR');
  await arcade.page.keyboard.press('Escape');
  await expect(arcade.rows()).toHaveText([/z\.ber.*Updated/]);
  await expect(arcade.button('Play')).toBeFocused();

  await arcade.stop();
  rmSync(path);
  await arcade.start(arcade.file('loose.ber', corridor('1P0CE#')), '--player', 'test1');
  await win(arcade, 'RRR');
  await openMapList(arcade);
  await expect(mapCards(arcade, 'Play maps/z.ber')).toHaveText([/7 × 3.*The file has gone/]);
  await arcade.button('Verdicts on project').click();
  await arcade.button(/^Fault/).click();
  await arcade.button('No exit 1').click();
  await expect(arcade.page.getByRole('rowheader')).toHaveText([/^bad\.ber/]);
});

test('an imported map is stored once, outlives its file, and can be renamed and removed @thorough', async ({
  arcade,
}) => {
  const path = arcade.file('mine.ber', SHORT);
  await openMapList(arcade);
  await importFiles(arcade, path, path);
  await expect(verdictOn(arcade, 'mine.ber')).toContainText('Added');
  await arcade.button('Back').click();
  await importFiles(arcade, path);
  await expect(verdictOn(arcade, 'mine.ber')).toContainText('Already in your list');
  await arcade.button('Back').click();
  await expect(importedCards(arcade)).toHaveCount(1);

  await arcade.button(/^Rename/).click();
  await arcade.page.getByLabel('New name').fill('<b>Моя</b>');
  await arcade.page.keyboard.press('Enter');
  await expect(arcade.button('Play <b>Моя</b>')).toBeVisible();

  rmSync(path);
  await openMapList(arcade);
  await arcade.button('Play <b>Моя</b>').click();
  await win(arcade, 'RRR');
  await arcade.page.keyboard.press('Escape');
  await expect(importedCards(arcade)).toContainText('3 moves');

  await arcade.button('Remove <b>Моя</b>').click();
  await expect(arcade.page.getByRole('dialog')).toContainText('The 1 run played on it is kept');
  await arcade.button('Remove').click();
  await expect(importedCards(arcade)).toHaveCount(0);
});

test('a map given as an argument starts at once, and Reload keeps its earlier scores @thorough', async ({ arcade }) => {
  await arcade.start(arcade.file('draft.ber', SHORT), '--player', 'test1');
  await win(arcade, 'RRR');

  await openMapList(arcade);
  arcade.file('draft.ber', BROKEN);
  await arcade.button(/^Reload/).click();
  await expect(verdictOn(arcade, 'draft.ber')).toContainText('Refused');
  await arcade.button('Back').click();
  await expect(importedCards(arcade)).toHaveText([/6 × 3.*3 moves/]);

  arcade.file('draft.ber', LONGER);
  await arcade.button(/^Reload/).click();
  await expect(verdictOn(arcade, 'draft.ber')).toContainText('Plays here');
  await arcade.button('Back').click();
  await expect(importedCards(arcade)).toHaveText([/7 × 3/]);
  await expect(importedCards(arcade)).not.toContainText('moves');
  await arcade.button('Back').click();
  await expect(arcade.button('Your maps')).toBeFocused();
  await arcade.button('Back').click();
  await expect(await arcade.scores('So Long')).toHaveText([/test1.*3 moves/]);
});

test('a long list holds only what is in view, is walked by keys and searched, and keeps its place', async ({
  arcade,
}) => {
  await openMapList(arcade);
  const { page } = arcade;
  await importMaps(arcade, 300);
  await page.keyboard.press('Escape');
  await arcade.button('Play 299.ber').focus();
  const list = page.getByTestId('map-scroller');
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await arcade.button('Play 0.ber').press('Enter');
  await arcade.phase('waiting');
  await page.keyboard.press('Escape');
  await expect(arcade.button('Play 0.ber')).toBeFocused();
  expect(await mapCards(arcade).count()).toBeLessThan(30);
  await page.keyboard.press('ArrowUp');
  await expect(mapCards(arcade).and(page.locator(':focus-within'))).toHaveCount(1);

  await page.getByRole('textbox').fill('123.B');
  await expect(mapCards(arcade)).toHaveText([/123\.ber.*gem/]);
  await page.getByRole('textbox').fill('none');
  await expect(page.getByText('No map has that name')).toBeVisible();
});

test('a bad map given as an argument shows its faults', async ({ arcade }) => {
  await arcade.start(arcade.file('bad.ber', BROKEN), '--player', 'test1');
  await expect(verdictOn(arcade, 'bad.ber')).toContainText('There is no exit');
});

test('a file dropped on the window is imported, and plays from the table', async ({ arcade }) => {
  await arcade.start('--player', 'test1');
  await expect(arcade.button(/^So Long/)).toBeVisible();
  await arcade.drop(arcade.file('dropped.ber', SHORT));
  await expect(verdictOn(arcade, 'dropped.ber')).toContainText('Added');
  await arcade.button('Play').click();
  await win(arcade, 'RRR');
});

test('a held key walks on until a wall stops it', async ({ arcade }) => {
  const page = await arcade.start('maps/map.ber', '--player', 'test1');
  await arcade.phase('waiting');
  await page.keyboard.down('KeyD');
  await expect(arcade.hud('moves')).toHaveText('7');
  await page.keyboard.up('KeyD');
});
