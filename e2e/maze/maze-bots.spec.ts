import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { designSetup, levelOf } from '../../games/maze/escape/rules/setups';
import { mazeText } from '../../games/maze/files/maze-text';
import { playRounds, tally } from '../../games/maze/races/tournament';
import { type Arcade, expect, test } from '../support/arcade';
import {
  field,
  fillSize,
  generate,
  openMode,
  openTool,
  openOptions,
  raceVerdict,
  routeOf,
  SETTINGS,
  shownKey,
} from '../support/maze-steps';

const MEDIUM = { ...SETTINGS, width: 31, height: 21 };

const setupOf = (design, key) => designSetup({ loops: 0, ...design }, key, true);
const runTournament = ({ key, bots, rounds, ...design }) =>
  tally(bots, playRounds({ setup: setupOf(design, key), bots, rounds }));

async function chooseMaze(arcade: Arcade, settings, key = '') {
  await arcade.button('Choose the maze').click();
  await openOptions(arcade);
  await field(arcade, /^Key or code/).fill(key);
  await fillSize(arcade, settings);
}

const stepCounts = ({ page }: Arcade) => page.getByRole('region').getByText(/^[\d,]+ steps?$/);

const pick = (arcade: Arcade, group: string, option: string) =>
  arcade.page.getByRole('radiogroup', { name: group }).getByText(option, { exact: true }).click();

test('a bot race is paused, stepped, sped up and watched to its result', async ({ arcade }) => {
  const [loser, winner] = runTournament({ ...MEDIUM, key: 'derby', bots: ['left-hand', 'flood-fill'], rounds: 1 }).bots;
  await openTool(arcade, /^Bot vs Bot/);
  await pick(arcade, 'On the left', 'Left hand');
  await chooseMaze(arcade, MEDIUM, 'derby');
  await arcade.button('Generate').click();

  const counts = stepCounts(arcade);
  await expect(counts.first()).toHaveText(/^[1-9]/);
  await arcade.page.keyboard.press('Space');
  await expect(arcade.button('Play')).toBeFocused();
  const steps = parseInt(await counts.first().innerText());
  await arcade.button('Single step').click();
  await expect(counts).toHaveText([`${steps + 1} steps`, `${steps + 1} steps`]);

  await arcade.choose('64×');
  await arcade.button('Play').click();
  await expect(arcade.button('New maze')).toBeFocused();
  await expect(counts).toHaveText([`${loser.meanSteps} steps`, `${winner.meanSteps} steps`]);
  await expect(raceVerdict(arcade)).toHaveText(`Flood fill wins in ${winner.meanSteps} steps`);

  await arcade.button('Watch again').click();
  await arcade.button('Skip to the end').click();
  await expect(counts.first()).toHaveText(`${loser.meanSteps} steps`);
  await arcade.button('New maze').click();
  await expect(arcade.button('Pause')).toBeVisible();
  expect(await shownKey(arcade)).not.toBe('derby');
  await arcade.page.keyboard.press('Escape');
  await expect(field(arcade, 'Width')).toHaveValue('31');
});

test('bots in one corridor draw, also when started from the line-up @thorough', async ({ arcade }) => {
  await openTool(arcade, /^Bot vs Bot/);
  await chooseMaze(arcade, { width: 3, height: 7 });
  await arcade.button('Generate').click();
  await expect(raceVerdict(arcade)).toHaveText('A draw, at 5 steps each');
  await arcade.page.keyboard.press('Escape');
  await expect(arcade.button('Generate')).toBeVisible();
  await arcade.page.keyboard.press('Escape');
  await arcade.button('Start the race').click();
  await expect(raceVerdict(arcade)).toHaveText('A draw, at 5 steps each');
});

test('the player beats a slow bot under fog, and plays it again @thorough', async ({ arcade }) => {
  await openMode(arcade, /^You vs Bot/);
  await chooseMaze(arcade, SETTINGS, 'derby');
  await generate(arcade);
  await expect(arcade.page.getByRole('heading', { level: 1 })).toContainText('fog');
  await arcade.walk(routeOf('derby'));
  await expect(await arcade.result()).toContainText('You beat Flood fill');
  await arcade.page.keyboard.press('KeyR');
  await expect(arcade.hud('rival')).toHaveText(/^[1-9]\d* steps?$/);
});

test('a bot that gets out first is announced, and the player may still finish @thorough', async ({ arcade }) => {
  await openMode(arcade, /^You vs Bot/);
  await pick(arcade, 'Your opponent', 'Left hand');
  await pick(arcade, 'Its speed', 'Fast');
  await chooseMaze(arcade, SETTINGS, 'derby');
  await generate(arcade);
  await expect(arcade.page.getByRole('alert')).toContainText('Left hand got out first', { timeout: 15_000 });
  await expect(arcade.hud('rival')).toHaveText(/^Finished/);
  await arcade.walk(routeOf('derby'));
  await expect(await arcade.result()).toContainText('Left hand beat you');
});

test('a long tournament is cancelled, and a short one ends in charts, a CSV and rounds to watch', async ({
  arcade,
}) => {
  await openTool(arcade, /^Tournament/);
  await field(arcade, 'Mazes').fill('1001');
  await expect(field(arcade, 'Mazes')).toHaveAccessibleDescription(/1 to 1,000/);
  await expect(arcade.button('Choose the maze')).toBeDisabled();
  await field(arcade, 'Mazes').fill('1000');
  await chooseMaze(arcade, { width: 100, height: 100 });
  await arcade.button('Start').click();
  await expect(arcade.page.getByText(/^[1-9]\d* of 1,000 mazes$/)).toBeVisible();
  await arcade.button('Cancel').click();
  await expect(field(arcade, 'Width')).toHaveValue('100');

  await arcade.page.keyboard.press('Escape');
  await field(arcade, 'Mazes').fill('20');
  for (const bot of ['Depth-first', 'Right hand', 'Random mouse', 'Trémaux']) await arcade.page.getByText(bot).click();
  await chooseMaze(arcade, MEDIUM, 'derby');
  await arcade.button('Start').click();
  const { bots, draws } = runTournament({ ...MEDIUM, key: 'derby', bots: ['flood-fill', 'left-hand'], rounds: 20 });
  await expect(arcade.page.getByRole('heading', { name: 'Flood fill wins the tournament' })).toBeVisible();
  for (const [row, { wins }] of bots.entries())
    await expect(arcade.rows().nth(row).getByRole('cell').first()).toHaveText(`${wins}`);
  await expect(arcade.page.getByRole('figure', { name: 'Wins' })).toHaveText(
    `WinsFlood fill${bots[0].wins}Left hand${bots[1].wins}Draws${draws}`,
  );

  await arcade.answerSaveDialog(join(arcade.folder, 'rounds.csv'));
  await arcade.button('Export CSV').click();
  await expect(arcade.page.getByText('Saved rounds.csv')).toBeVisible();
  const rows = readFileSync(join(arcade.folder, 'rounds.csv'), 'utf8').trim().split('\r\n');
  expect(rows).toHaveLength(1 + 2 * 20);
  expect(rows.filter((row) => /"Flood fill",\d+,"yes","yes"$/.test(row))).toHaveLength(bots[0].wins);

  await arcade.choose('Rounds');
  await arcade.button('Next page').click();
  await arcade.button('Watch round 12').click();
  await arcade.button('Skip to the end').click();
  const steps = rows.filter((row) => row.startsWith('12,')).map((row) => Number(row.split(',')[4]));
  await expect(stepCounts(arcade)).toHaveText(steps.sort((a, b) => a - b).map((count) => `${count} steps`));
  await arcade.page.keyboard.press('Escape');
  await expect(arcade.button('Watch round 12')).toBeFocused();
});

test('a maze exports as text and as a picture, with and without its path @thorough', async ({ arcade }) => {
  await openMode(arcade, /^Enter key/);
  await field(arcade, 'Key or code').fill('derby');
  await openOptions(arcade);
  await arcade.button('Export').click();
  const save = async (button: string, name: string) => {
    await arcade.answerSaveDialog(join(arcade.folder, name));
    await arcade.button(button).click();
    await expect(arcade.page.getByText(`Saved ${name}`)).toBeVisible();
    return readFileSync(join(arcade.folder, name));
  };
  const inkOf = (file: Buffer) => {
    const { data } = PNG.sync.read(file);
    return data.reduce((dark, value) => dark + Number(value < 128), 0) / data.length;
  };
  const maze = levelOf(setupOf(MEDIUM, 'derby'));

  expect(String(await save('Save text', 'plain.txt'))).toBe(mazeText(maze, 'walls'));
  const plainInk = inkOf(await save('Save picture', 'plain.png'));
  expect(plainInk).toBeGreaterThan(0.03);
  expect(plainInk).toBeLessThan(0.2);
  await arcade.page.getByText('With the path').click();
  expect(String(await save('Save text', 'solved.txt'))).toBe(mazeText(maze, 'path'));
  expect(inkOf(await save('Save picture', 'solved.png'))).toBeGreaterThan(plainInk);
});

test('the maze of an unfinished run on a random key is not exported @thorough', async ({ arcade }) => {
  await openMode(arcade, /^Solo/);
  await generate(arcade);
  const key = await shownKey(arcade);
  await arcade.walk(routeOf(key)[0]);
  await expect(arcade.hud('steps')).toHaveText('1');
  await arcade.button('Back').click();
  await expect(field(arcade, 'Width')).toBeVisible();
  await arcade.button('Back').click();
  await arcade.button(/^Enter key/).click();
  await field(arcade, 'Key or code').fill(key);
  await arcade.button('Export').click();
  await expect(arcade.page.getByText(/unfinished run in this maze/)).toBeVisible();
  await expect(arcade.page.getByRole('dialog')).toHaveCount(0);
});
