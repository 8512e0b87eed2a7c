import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/arcade';
import { cli, jsonLines } from '../support/cli';
import { addBot, answerConfirmation, FAULTY_BOT, NODE, seat, seatSecond } from '../support/lab-steps';
import { field, openTool } from '../support/maze-steps';

/** The way to the goal is `UUR`, or `RUU` once a wall is gone. */
const MAZE = 'o---o---o\n|     G |\no   o   o\n|   |   |\no   o   o\n| S |   |\no---o---o\n';
const CORRIDOR = 'o---o\n| G |\no   o\n|   |\no   o\n| S |\no---o\n';

/** A bot that sends these commands, and reads no reply. */
const saying = (...commands: string[]) => `console.log(${JSON.stringify(commands.join('\n'))});`;

test('a suite leads to the debugger, which says what went wrong and shows each moment', async ({ arcade }) => {
  mkdirSync(join(arcade.folder, 'mazes'));
  arcade.file('mazes/hook.txt', MAZE);
  arcade.file('mazes/corridor.map', CORRIDOR);
  arcade.file('mazes/readme.txt', 'Two mazes of our club');
  await openTool(arcade, /^Bot lab/);
  const { page } = arcade;
  await addBot(arcade, 'Mine', `${NODE} "${arcade.file('bot.mjs', FAULTY_BOT)}"`);
  await arcade.button('Test suite').click();
  await arcade.choose('Folder');
  await arcade.answerOpenDialog(join(arcade.folder, 'mazes'));
  await arcade.button('Choose a folder').click();
  await expect(page.getByText('Mazes in mazes: 2')).toBeVisible();
  await arcade.button('Run all').click();
  await expect(page.getByRole('row')).toHaveText([/^Maze/, /^hook.txtMissed the goal/, /^corridor.mapHit a wall/]);

  await arcade.button('hook.txt').click();
  await expect(page.getByRole('region', { name: 'Findings' }).getByRole('button')).toHaveText([
    /^Wrong wall. After move 0 it marks a wall north of \(0,\s0\), where there is none/,
    /^First crash. Move 3, “moveForward”, crashes in \(0,\s2\), facing north/,
    /^Stuck. After move 3 it stands in \(0,\s2\), facing north. It asks wallFront over and over/,
  ]);
  await expect(page.getByText('Move 0 of 3')).toBeVisible();
  await arcade.button(/^First crash/).click();
  await expect(page.getByRole('log').locator('[aria-current=true]')).toHaveText('4 moveForward crash');
  await page.keyboard.press(',');
  await expect(page.getByRole('region', { name: 'Mine', exact: true })).toContainText('Crashes: 0');
  await arcade.button(/^Go to the next visit/).press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Move 1 of 3')).toBeVisible();

  await arcade.choose('Log');
  await expect(page.getByRole('log')).not.toContainText('ouch');
  await field(arcade, 'Search').fill('OUCH');
  await arcade.button('2 ouch').click();
  await expect(page.getByText('Move 3 of 3')).toBeVisible();
  await arcade.answerSaveDialog(join(arcade.folder, 'log.txt'));
  await arcade.button('Save the log').click();
  await expect(page.getByText('Saved as log.txt')).toBeVisible();
  expect(readFileSync(join(arcade.folder, 'log.txt'), 'utf8')).toBe('<b>ready</b>\nouch\n');

  await arcade.button('Back').click();
  arcade.file('bot.mjs', saying('moveForward 2', 'turnRight', 'moveForward'));
  await arcade.button('Run all').click();
  await expect(page.getByRole('row', { name: 'hook.txt' })).toContainText('now solved');
  await expect(page.getByRole('radio', { name: 'Better 2' })).toBeAttached();
});

test('saving a source builds and runs again, never a stale program, and the lab remembers it all', async ({
  arcade,
}) => {
  mkdirSync(join(arcade.folder, 'bot'));
  arcade.file('bot/Main.js', saying('moveForward 2', 'turnRight', 'moveForward'));
  await openTool(arcade, /^Contest mazes/);
  const { page } = arcade;
  await arcade.answerOpenDialog(arcade.file('hook.txt', MAZE));
  await arcade.button('Open files').first().click();
  await arcade.button('Bot lab').click();
  await arcade.answerOpenDialog(join(arcade.folder, 'bot'));
  await arcade.button('Add a bot').click();
  await arcade.button('Choose a folder').click();
  await expect(field(arcade, 'Run command')).toHaveValue('node Main.js');
  const build = `${NODE} -e "new Function(text = fs.readFileSync('Main.js')); fs.writeFileSync('built', text)"`;
  await field(arcade, 'Build command').fill(build);
  await field(arcade, 'Run command').fill(`${NODE} built`);
  const shown = await answerConfirmation(arcade, true);
  await arcade.button('Save').click();
  await seatSecond(arcade, 'Its last try');
  expect((await shown()).detail).toContain('Build command:');

  await arcade.button('Maze editor').click();
  await arcade.button(/^Add or remove a wall/).press('ArrowRight');
  await page.keyboard.press('Enter');
  await arcade.button('Save').click();
  await page.keyboard.press('Enter');
  await expect(page.getByText('hook (edited) is now among your contest mazes')).toBeVisible();
  await arcade.answerSaveDialog(join(arcade.folder, 'out.txt'));
  await arcade.button('For mms').click();
  await expect(page.getByText('Saved as out.txt')).toBeVisible();
  expect(readFileSync(join(arcade.folder, 'out.txt'), 'utf8')).toBe(MAZE.replace('S |', 'S  '));

  await arcade.button('Run a bot').click();
  await page.getByText('Run on save').click();
  const pane = page.getByRole('region', { name: 'bot', exact: true });
  await expect(pane).toContainText('Score6.6');
  let saves = 0;
  // The first look at the sources may come after a save, so it saves until one is seen.
  await expect(async () => {
    arcade.file('bot/Main.js', `broken( ${saves++}`);
    await expect(page.getByRole('log', { name: 'Build' })).toContainText('SyntaxError', { timeout: 3000 });
  }).toPass();
  await expect(page.getByRole('alert')).toContainText('The build failed with status 1, so nothing was run.');
  arcade.file('bot/Main.js', saying('turnRight', 'moveForward', 'turnLeft', 'moveForward 2'));
  await expect(pane).toContainText('Score6.7');
  await expect(page.getByText('Its last try wins with 6.6')).toBeVisible();
  await arcade.button(/^The two go the same way up to \(0,\s0\)/).click();
  await expect(page.getByText('Move 2 of 4')).toBeVisible();

  await arcade.stop();
  await openTool(arcade, /^Bot lab/);
  await expect(seat(arcade, 'first')).toContainText('bot');
  await expect(arcade.button(/^Choose a maze/)).toContainText('hook (edited)');
});

test('`mouse` takes a folder, sums up, and fails on a check or a baseline', async ({ arcade }) => {
  const folder = join(arcade.folder, 'mazes');
  mkdirSync(folder);
  const [corridor, hook] = [arcade.file('mazes/a.txt', CORRIDOR), arcade.file('mazes/b.txt', MAZE)];
  const bot = (...commands: string[]) => `${NODE} "${arcade.file('bot.mjs', saying(...commands))}"`;

  const first = cli(
    'mouse',
    '--json',
    '--quiet',
    '--check',
    '--top-speed',
    '0.5',
    '--bot',
    bot('moveForward 2'),
    folder,
  );
  expect(jsonLines(first.stdout)).toMatchObject([
    { file: corridor, score: 3.3, par: 2.5, seconds: 0.72, parSeconds: 0.54 },
    { file: hook, reached: false, seconds: null },
  ]);
  expect([first.status, first.stderr]).toEqual([
    1,
    expect.stringMatching(/solved 1 of 2.*\n.*b.txt: .*missed the goal\n$/),
  ]);

  const baseline = arcade.file('baseline.json', first.stdout);
  expect(cli('mouse', '--baseline', baseline, '--bot', bot('moveForward 2'), folder).status).toBe(0);
  const worse = cli('mouse', '--quiet', '--baseline', baseline, '--bot', bot('moveForward', 'moveForward'), folder);
  expect([worse.status, worse.stderr]).toEqual([
    1,
    expect.stringMatching(/^.*a.txt: .*score 4.4 is worse than 3.3\n$/),
  ]);
  expect(cli('mouse', '--baseline', hook, '--bot', 'dfs', folder)).toMatchObject({ status: 2, stdout: '' });
});
