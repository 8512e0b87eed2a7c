import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inflateSync } from 'node:zlib';
import { mazeSetup } from '../../games/maze/escape/rules/revisions';
import { type Arcade, expect, test } from '../support/arcade';
import { cli, jsonLines } from '../support/cli';
import { addBot, answerConfirmation, fillBot, NODE, seat, seatSecond } from '../support/lab-steps';
import { field, fillSize, generate, openTool, routeOf, SETTINGS, shownKey } from '../support/maze-steps';
import { isRunning } from '../support/processes';

const EXAMPLES = resolve('assets/bots');
const MAZE = 'o---o---o---o\n|     G |   |\no   o---o   o\n| S         |\no---o---o---o\n';
const FLOOD = `
  const flood = (pipe, text) => pipe.write(text, () => flood(pipe, text));
  flood(process.stdout, 'noise'.repeat(20000) + '\\n');
  flood(process.stderr, '<b>noise</b>\\n'.repeat(5000));`;

/** A bot that starts a child in another process group, notes both their ids, and then does as `source` says. */
function unruly(arcade: Arcade, name: string, source: string) {
  const notes = join(arcade.folder, `${name}.pids`);
  const script = arcade.file(
    `${name}.cjs`,
    `const child = require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 90000)'], { detached: process.platform !== 'win32' });
    require('node:fs').writeFileSync(${JSON.stringify(notes)}, process.pid + ' ' + child.pid);
    ${source}`,
  );
  const started = async () => {
    await expect.poll(() => existsSync(notes) && readFileSync(notes, 'utf8')).toMatch(/^\d+ \d+$/);
    const pids = readFileSync(notes, 'utf8').split(' ').map(Number);
    rmSync(notes);
    return pids;
  };
  return { command: `${NODE} "${script}"`, started };
}

const gone = (pids: number[]) => expect.poll(() => pids.filter(isRunning)).toEqual([]);

test('a bot is added only once its command is allowed, and then races a built-in one', async ({ arcade }) => {
  await openTool(arcade, /^Bot lab/);
  const { page } = arcade;
  const command = 'python3 flood_fill.py "{{a}} $t(b)"';
  const shown = await answerConfirmation(arcade, false);
  await fillBot(arcade, 'Flo', command, EXAMPLES);
  await arcade.button('Save').click();
  await expect(page.getByRole('alert')).toContainText('not allowed');
  expect(await shown()).toMatchObject({
    defaultId: 0,
    detail: expect.stringContaining(`${command}\n\nFolder:\n${EXAMPLES}`),
  });
  expect(existsSync(join(arcade.dataFolder, 'bots.json'))).toBe(false);
  await answerConfirmation(arcade, true);
  await arcade.button('Save').click();
  await seatSecond(arcade, 'Explorer');

  await arcade.button('Start').click();
  const pane = page.getByRole('region', { name: 'Flo', exact: true });
  await expect(page.getByRole('log', { name: 'Commands' })).toContainText('moveForward');
  await arcade.button('Pause').click();
  await arcade.button(/^Reset/).click();
  await expect(pane).toContainText('Reset asked');
  await expect(async () => {
    await page.keyboard.press('.');
    await expect(pane).toContainText('Searching', { timeout: 100 });
  }).toPass();
  await arcade.button('Skip to the end').click();
  await expect(page.getByText(/^(Flo|Explorer) wins with \d/)).toBeVisible({ timeout: 30_000 });
  await arcade.choose('Log');
  await expect(page.getByRole('log')).toContainText('In the centre');
  await expect(pane).toContainText('Crashes: 0');

  const archive = join(arcade.folder, 'all.arcade');
  await arcade.answerSaveDialog(archive);
  await arcade.ask('data.export');
  const bytes = readFileSync(archive);
  const content = String(inflateSync(bytes.subarray(bytes.indexOf('\n') + 1)));
  expect([content.includes('test1'), content.includes('flood_fill')]).toEqual([true, false]);

  // A new name needs no leave, and a new command does.
  await page.keyboard.press('Escape');
  await answerConfirmation(arcade, false);
  await arcade.button('Edit Flo').click();
  await field(arcade, 'Name').fill('Flora');
  await field(arcade, 'Run command').fill('python3 other.py');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not allowed');
  await field(arcade, 'Run command').fill(command);
  await page.keyboard.press('Enter');
  await arcade.button('Remove Flora').click();
  await arcade.button('Remove').click();
  await expect(page.getByText('Bring your own mouse')).toBeVisible();
  await expect(seat(arcade, 'first')).toContainText('Explorer');
});

test('a bot that hangs and one that floods are stopped with their children, whichever way the race ends', async ({
  arcade,
}) => {
  await openTool(arcade, /^Bot lab/);
  const { page } = arcade;
  const [hang, flood] = [unruly(arcade, 'hang', 'for (;;);'), unruly(arcade, 'flood', FLOOD)];
  await addBot(arcade, 'Flood', flood.command);
  await addBot(arcade, 'Hang', hang.command);
  await seatSecond(arcade, 'Flood');
  const both = async () => [...(await hang.started()), ...(await flood.started())];

  await arcade.button('Start').click();
  const pids = await both();
  await expect(page.getByText(/^Waiting for the bot/)).toBeVisible({ timeout: 15_000 });
  expect(pids.filter(isRunning)).toEqual(pids);
  await arcade.button('Stop').click();
  await expect(page.getByText('No mouse reached the goal')).toBeVisible();
  await gone(pids);
  await arcade.button('Flood').click();
  await arcade.choose('Log');
  await expect(page.getByRole('log')).toContainText(/^The last 300 lines.*noise/);

  await arcade.button('Run again').click();
  const again = await both();
  await page.keyboard.press('Escape');
  await gone(again);

  await arcade.button('Start').click();
  const last = await both();
  await arcade.stop();
  await gone(last);
});

test('a walk gives a route, can be cancelled, and says why a bot cannot start', async ({ arcade }) => {
  await arcade.start('--player', 'test1');
  await answerConfirmation(arcade, true);
  await arcade.answerOpenDialog(EXAMPLES);
  await arcade.ask('lab.pickFolder', { id: null });
  const walk = async (name: string, command: string, ticket = crypto.randomUUID()) => {
    const { id } = (await arcade.ask('lab.save', { id: null, name, build: '', command, takesPickedFolder: true }))
      .value;
    return arcade.ask('lab.walk', { ticket, id, setup: mazeSetup(SETTINGS, 'key', true) });
  };
  expect((await walk('Left', `${NODE} left-hand.mjs`)).value).toMatchObject({ arrived: true, ended: 'arrived' });
  expect((await walk('Typo', 'no-such-mouse')).value.error).toContain('“no-such-mouse” was not found');

  const [flood, ticket] = [unruly(arcade, 'flood', FLOOD), crypto.randomUUID()];
  const answer = walk('Flood', flood.command, ticket);
  const pids = await flood.started();
  await arcade.ask('jobs.cancel', { ticket });
  expect(await answer).toMatchObject({ problem: { code: 'cancelled' } });
  await gone(pids);
});

test('`mouse` scores each bot in each file, and ends its bot when it is interrupted or killed', async ({ arcade }) => {
  const file = arcade.file('small.txt', MAZE);
  const bots = [`${NODE} assets/bots/left-hand.mjs`, 'flood-fill', 'no-such-mouse'];
  const { stdout, stderr, status } = cli('mouse', '--json', ...bots.flatMap((bot) => ['--bot', bot]), file);
  expect(jsonLines(stdout)).toMatchObject([
    { file, bot: bots[0], reached: true, score: 5.5, crashes: 0, ended: 'exit', 'best-run-distance': 4 },
    { bot: 'flood-fill', reached: true, ended: 'exit' },
    { reached: false, score: 2000, ended: 'failed', error: expect.stringContaining('not found') },
  ]);
  expect([stderr, status]).toEqual([expect.stringContaining(`${file}: ${bots[0]}: Arrived after 2 moves\n`), 1]);

  // It would exit as soon as its input ended, and leave its child behind.
  const hang = unruly(arcade, 'hang', `process.stdin.resume().on('end', process.exit);`);
  // Windows has no signals to send: either one would end the command on the spot.
  for (const signal of process.platform === 'win32' ? [] : (['SIGINT', 'SIGKILL'] as const)) {
    const command = spawn(process.execPath, ['dist/cli.js', 'mouse', '--bot', hang.command, file]);
    const pids = await hang.started();
    command.kill(signal);
    expect(await once(command, 'exit')).toEqual(signal === 'SIGINT' ? [130, null] : [null, signal]);
    await gone(pids);
  }
});

test('an outside bot enters a tournament, and races the player by a route that outlives it @thorough', async ({
  arcade,
}) => {
  await openTool(arcade, /^Bot lab/);
  const { page } = arcade;
  await addBot(arcade, 'Lefty', `${NODE} left-hand.mjs`, EXAMPLES);
  await page.keyboard.press('Escape');
  await arcade.button(/^Tournament/).click();
  await page.getByText('Lefty').click();
  await field(arcade, 'Mazes').fill('3');
  await arcade.button('Choose the maze').click();
  await fillSize(arcade);
  await arcade.button('Start').click();
  const cells = (bot: string) => page.getByRole('row', { name: bot }).getByRole('cell');
  await expect(cells('Lefty').last()).toHaveText('0');
  // A mouse is out once it reaches the cell by the exit, which our own left hand may walk past first.
  const meanOf = async (bot: string) => parseFloat(await cells(bot).nth(1).innerText());
  expect(await meanOf('Lefty')).toBeGreaterThan(0);
  expect(await meanOf('Lefty')).toBeLessThanOrEqual(await meanOf('Left hand'));

  for (const landmark of ['Start', 'Choose the maze', /^Tournament/, /^You vs Bot/]) {
    await page.keyboard.press('Escape');
    await expect(arcade.button(landmark)).toBeVisible();
  }
  await arcade.button(/^You vs Bot/).click();
  await page.getByText('Lefty').click();
  await arcade.choose('Fast 11 tiles a second');
  await arcade.button('Choose the maze').click();
  await generate(arcade);
  await arcade.walk(routeOf(await shownKey(arcade))[0]);
  await expect(arcade.hud('steps')).toHaveText('1');
  await arcade.stop();
  rmSync(join(arcade.dataFolder, 'bots.json'));
  await arcade.start();
  await arcade.button(/^Continue/).click();
  await arcade.button('Resume').click();
  await expect(arcade.page.getByRole('alert')).toContainText('Lefty got out first');
});

test('a bot that crashes has no mean, is watched as it was counted, and is not beaten', async ({ arcade }) => {
  await openTool(arcade, /^Bot lab/);
  const { page } = arcade;
  await addBot(arcade, 'Crash', `${NODE} "${arcade.file('bot.mjs', 'process.exit(3);')}"`);
  await page.keyboard.press('Escape');
  await arcade.button(/^Tournament/).click();
  await page.getByText('Crash').click();
  await field(arcade, 'Mazes').fill('2');
  await arcade.button('Choose the maze').click();
  await fillSize(arcade);
  await arcade.button('Start').click();
  await expect(page.getByRole('row', { name: 'Crash' }).getByRole('cell')).toHaveText(['0', '—', '—', '—', '2']);
  await arcade.choose('Rounds');
  await expect(page.getByRole('cell', { name: 'Crashed' })).toHaveCount(2);
  // Run again, it would now end in another way.
  arcade.file('bot.mjs', '');
  await arcade.button('Watch round 1').click();
  await expect(async () => {
    await arcade.button('Next rival').click();
    await expect(page.getByRole('region', { name: 'Crash' })).toContainText('Its program crashed', { timeout: 300 });
  }).toPass({ intervals: [0] });

  for (const landmark of ['Export CSV', 'Options', 'Choose the maze', /^Tournament/, /^You vs Bot/]) {
    await page.keyboard.press('Escape');
    await expect(arcade.button(landmark)).toBeVisible();
  }
  await arcade.button(/^You vs Bot/).click();
  await page.getByText('Crash').click();
  await arcade.button('Choose the maze').click();
  await generate(arcade);
  await arcade.walk(routeOf(await shownKey(arcade)));
  const result = await arcade.result();
  await expect(result).toContainText('so the race has no winner. Its program ended before it arrived.');
  await expect(result).not.toContainText('You beat');
});
