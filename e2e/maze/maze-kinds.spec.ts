import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/arcade';
import {
  CONTEST,
  field,
  fillSize,
  generate,
  openMode,
  openTool,
  openOptions,
  raceVerdict,
  routeOf,
  SETTINGS,
} from '../support/maze-steps';

test('contest files are opened, refused, played, raced, exported, and carried in an archive', async ({ arcade }) => {
  await openTool(arcade, /^Contest mazes/);
  const { page } = arcade;
  await arcade.answerOpenDialog(
    arcade.file('<b>final.txt', CONTEST),
    arcade.file('twin.map', CONTEST.replaceAll('o', '+')),
    arcade.file('walled.txt', 'o---o---o\n| S | G |\no---o---o\n'),
    arcade.file('leaky.num', '0 0 1 1 0 1\n'),
  );
  await arcade.button('Open files').first().click();
  await expect(page.getByRole('dialog')).toContainText('leaky.numThe border is open on line 1.');
  await arcade.button('Close').click();
  await expect(arcade.button(/\.txt/)).toHaveText(['<b>final.txt4 steps', 'walled.txtCannot be played']);

  await arcade.button(/^walled/).click();
  await expect(page.getByRole('dialog')).toContainText('The goal is out of reach');
  await expect(arcade.button('Play')).toHaveCount(0);
  await arcade.button('Remove').click();
  await arcade.button('Remove').click();
  await expect(arcade.button(/\.txt/)).toHaveCount(1);

  await arcade.button(/^<b>final/).click();
  await arcade.button('Bot vs Bot').click();
  await arcade.button('Start the race').click();
  await expect(raceVerdict(arcade)).toHaveText('A draw, at 4 steps each');
  await page.keyboard.press('Escape');

  await arcade.button(/^<b>final/).click();
  await arcade.button('Play').click();
  await arcade.phase('playing');
  await arcade.walk('UURR');
  await arcade.result();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>final.txt');
  await arcade.button('Export').click();
  await arcade.answerSaveDialog(join(arcade.folder, 'out.txt'));
  await arcade.button('Save for mms').click();
  await expect(page.getByText('Saved out.txt')).toBeVisible();
  expect(readFileSync(join(arcade.folder, 'out.txt'), 'utf8')).toBe(CONTEST);

  const archive = join(arcade.folder, 'all.arcade');
  await arcade.answerSaveDialog(archive);
  await arcade.ask('data.export');
  await arcade.ask('contests.remove', {
    id: (await arcade.ask('contests.list', { search: 'FINAL', page: 0 })).value.mazes[0].id,
  });
  await arcade.drop(archive);
  await expect
    .poll(async () => (await arcade.ask('contests.list', { search: '', page: 0 })).value.mazes)
    .toHaveLength(1);
});

test('a dropped contest file goes to Maze, and a map to So Long', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await arcade.drop(arcade.file('dropped', CONTEST));
  await expect(page.getByRole('dialog', { name: 'dropped' })).toContainText('3×2 cells');
  await page.keyboard.press('Escape');
  await arcade.drop(arcade.file('spaced.txt', '1 1 1 1 1 1\n1 P C 0 E 1\n1 1 1 1 1 1\n'));
  await expect(page.locator('[data-game=so_long]').first()).toBeVisible();
});

test('a maze with loops is played by its shortest path, and has a board of its own @thorough', async ({ arcade }) => {
  await openMode(arcade, /^Enter key/);
  await field(arcade, 'Key or code').fill('derby');
  await openOptions(arcade);
  await field(arcade, 'Loops, %').fill('101');
  await expect(field(arcade, 'Loops, %')).toHaveAccessibleDescription(/0 to 100/);
  await field(arcade, 'Loops, %').fill('100');
  await generate(arcade);
  await arcade.walk(routeOf('derby', { ...SETTINGS, loops: 100 }));
  await arcade.result();
  await expect(arcade.page.getByRole('heading', { level: 1 })).toContainText('11×8 Backtracker, 100% loops, key derby');
});

test('the carving is paused and stepped, three searches are compared, and the studied maze has its key’s board', async ({
  arcade,
}) => {
  await openMode(arcade, /^Solo/);
  const { page } = arcade;
  await fillSize(arcade, { width: 5, height: 3 });
  // The carving lasts a second, so the key is pressed from inside, as soon as it shows.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (document.querySelector('[role=progressbar]'))
        document.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP' }));
      if (document.querySelector('input[type=range]')) observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await arcade.button('Generate').click();
  await page.getByRole('slider').press('Home');
  await arcade.button('Single step').click();
  await page.keyboard.press('Period');
  await expect(page.getByText('2 of 4 tiles', { exact: true })).toBeVisible();
  await arcade.choose('Searching');
  await arcade.button('Skip to the end').click();
  await expect(page.getByRole('main').getByRole('region').getByRole('status')).toHaveText(
    Array(3).fill('Its path: 3 steps'),
  );
  await arcade.button('Enter this maze').click();
  await arcade.phase('playing');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(', key ');
});
