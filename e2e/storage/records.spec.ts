import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordDemo } from '../../electron/cli/demo';
import { Database } from '../../electron/storage/database/database';
import { MAX_TICKS } from '../../games/core/game';
import { InputLog } from '../../games/core/input-log';
import { mazeDemo } from '../../games/maze/escape/bots/walk';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { routeWalker } from '../../games/so_long/puzzle/rules/route';
import { routesOf } from '../../games/so_long/puzzle/solver/routes';
import { isRoot } from '../../scripts/lib/process.js';
import { type Arcade, expect, test } from '../support/arcade';
import { cli } from '../support/cli';

const MAP = '111111\n1PC0E1\n111111\n';
const startMap = (arcade: Arcade) => arcade.start(arcade.file('short.ber', MAP), '--player', 'ana');

async function leaveOneScore(arcade: Arcade) {
  await startMap(arcade);
  await arcade.win('RRR');
  await arcade.stop();
  return join(arcade.dataFolder, 'arcade.db');
}

test('on a full disk the player is told, and the run is kept until it can be saved', async ({ arcade }) => {
  test.skip(process.platform !== 'linux', 'The disk is made full with prlimit.');
  const page = await startMap(arcade);
  // The limit below also stops Chromium from loading files, so a first run has it load them all.
  await arcade.win('RLRRR');
  await page.keyboard.press('KeyR');
  await arcade.phase('waiting');
  const pid = await arcade.app.evaluate(() => process.pid);
  const limitFiles = (size: string) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${size}:`]);
  limitFiles('4096');
  const result = await arcade.win('RRR');
  await expect(result.getByRole('alert')).toContainText(/not saved.*the disk is full/);
  await expect(result).not.toContainText('personal best');
  await arcade.button('Save again').click();
  await expect(page.getByText('The run still cannot be saved')).toBeVisible();

  limitFiles('unlimited');
  await page.keyboard.press('Escape');
  await arcade.button('Save again').click();
  await expect(arcade.button('Save again')).toHaveCount(0);
  await arcade.restart();
  await expect(await arcade.scores('So Long')).toHaveText([/ana.*3 moves/]);
});

test('in a read-only folder the scores show, the games play, and a run can be exported', async ({ arcade }) => {
  test.skip(process.platform === 'win32', 'A folder has no mode on Windows.');
  await leaveOneScore(arcade);
  if (isRoot) {
    const obeyingModes = `#!/bin/sh\nexec setpriv --bounding-set=-dac_override "${arcade.executable}" "$@"\n`;
    arcade.executable = arcade.file('electron.sh', obeyingModes);
    chmodSync(arcade.executable, 0o755);
  }
  chmodSync(arcade.dataFolder, 0o555);
  try {
    const page = await arcade.start();
    await expect(page.getByRole('alert')).toContainText('the data folder is read-only');
    await expect(await arcade.scores('So Long')).toHaveText([/ana.*3 moves/]);
    await page.keyboard.press('Escape');
    await arcade.button(/^So Long/).click();
    await arcade.button('Your maps').click();
    await arcade.button('Play short.ber').click();
    await expect((await arcade.win('RLRRR')).getByRole('alert')).toContainText('not saved');
    const file = join(arcade.folder, 'kept.replay');
    await arcade.answerSaveDialog(file);
    await arcade.button('Export replay').click();
    await expect(page.getByRole('status')).toHaveText('Saved as kept.replay');
    expect(cli('verify', file).stdout).toContain('valid. So Long, 5 moves');
  } finally {
    chmodSync(arcade.dataFolder, 0o755);
  }
});

test('a corrupt database is set aside, the backup is restored, and the player is told', async ({ arcade }) => {
  writeFileSync(await leaveOneScore(arcade), 'not a database');
  const page = await arcade.start();
  const aside = readdirSync(arcade.dataFolder).find((name) => name.includes('damaged'))!;
  await expect(page.getByRole('alert')).toContainText(new RegExp(`backup of \\w+ \\d+, \\d{4}.* restored.*${aside}`));
  expect(readFileSync(join(arcade.dataFolder, aside), 'utf8')).toBe('not a database');
  await expect(await arcade.scores('So Long')).toHaveText([/ana.*3 moves/]);
});

test('one changed byte in a run is mended from the backup, and the player is told', async ({ arcade }) => {
  const path = await leaveOneScore(arcade);
  writeFileSync(path, readFileSync(path, 'latin1').replace('{"score":3', '{"score":2'), 'latin1');
  const page = await arcade.start();
  await expect(page.getByRole('alert')).toContainText('have been repaired. Entries brought back from a backup: 1.');
  await expect(await arcade.scores('So Long')).toHaveText([/ana.*3 moves/]);
});

test('a database from a newer version is left untouched, with a message', async ({ arcade }) => {
  const path = await leaveOneScore(arcade);
  const newer = readFileSync(path);
  const USER_VERSION_OFFSET = 60;
  newer.writeInt32BE(99, USER_VERSION_OFFSET);
  writeFileSync(path, newer);
  const page = await arcade.start('--player', 'bo');
  await expect(page.getByRole('alert')).toContainText('written by a newer version');
  await arcade.stop();
  expect(readFileSync(path).equals(newer)).toBe(true);
});

test('a second launch hands its file to the first window', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  const second = spawn(arcade.executable, arcade.arguments(arcade.file('мой 2.ber', MAP)), { stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await arcade.phase('waiting');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('мой 2.ber');
});

test('everything is exported and merged elsewhere once, and a name stays text in the CSV', async ({ arcade }) => {
  const [archive, csv] = ['all.arcade', 'scores.csv'].map((name) => join(arcade.folder, name));
  let page = await arcade.start(arcade.file('short.ber', MAP), '--player', '=1+1');
  await arcade.win('RRR');
  await page.keyboard.press('Escape');
  await arcade.button('Settings').click();
  await arcade.answerSaveDialog(archive);
  await arcade.button('Export everything').click();
  await expect(page.getByText('Saved as all.arcade')).toBeVisible();
  await arcade.answerSaveDialog(csv);
  await arcade.button('Export scores as CSV').click();
  await expect(page.getByText('Saved as scores.csv')).toBeVisible();
  expect(readFileSync(csv, 'utf8')).toContain(`,"'=1+1","own","so_long","short.ber",`);

  page = await arcade.restart('--data-dir', join(arcade.folder, 'elsewhere'), '--player', 'bo');
  await arcade.button('Settings').click();
  await arcade.answerOpenDialog(archive);
  for (const count of [1, 0]) {
    await arcade.button('Import an archive').click();
    await expect(page.getByText(`New players: ${count}; runs: ${count}; maps: ${count}`)).toBeVisible();
  }
  await page.keyboard.press('Escape');
  await expect(await arcade.scores('So Long')).toHaveText([/=1\+1.*3 moves/]);
});

test('while a day-long run is checked, other requests are answered', async ({ arcade }) => {
  const log = new InputLog();
  for (let tick = 0; tick < MAX_TICKS; tick++) log.push(0);
  const page = await arcade.start('--player', 'ana');
  const order = await page.evaluate(
    async ({ setup, inputs }) => {
      const recording = { id: crypto.randomUUID(), setup, inputs: Uint8Array.from(inputs) };
      const answered = [];
      const saving = window.arcade.ask('runs.save', { player: 'ana', title: '', recording });
      const looking = window.arcade.ask('scores.headlines');
      await Promise.all([
        saving.then(({ value }) => answered.push(value.run.outcome.ticks)),
        looking.then(() => answered.push('headlines')),
      ]);
      return answered;
    },
    { setup: recordDemo(mazeDemo('long'), 1).setup, inputs: [...log.toBytes()] },
  );
  expect(order).toEqual(['headlines', MAX_TICKS]);
});

test('among hundreds of boards, one is found by its translated name', async ({ arcade }) => {
  const { queries } = new Database(arcade.dataFolder, () => undefined);
  const add = (level: string, title: string, route: string, playedAt: number) => {
    const run = recordDemo({ setup: mapSetup(level), title, bot: routeWalker(route) });
    queries.runs.add({ ...run, origin: 'own', player: 'ana', playedAt });
  };
  const fork = readFileSync('maps/campaign/fork.ber', 'utf8').trimEnd();
  queries.sql.transaction(() => {
    add(fork, 'campaign/fork.ber', routesOf(mapSetup(fork)).solve().route!, 0);
    for (let length = 1; length < 300; length++) {
      const wall = '1'.repeat(length + 5);
      add(`${wall}\n1PC${'0'.repeat(length)}E1\n${wall}`, `${length}.ber`, 'R'.repeat(length + 2), length);
    }
  });
  queries.close();
  const page = await arcade.start('--lang=ru', '--player', 'ana');
  const boards = page.getByRole('navigation').getByRole('listitem');
  await arcade.button('Рекорды').click();
  await arcade.button('Следующие таблицы').click();
  await expect(boards.first()).toHaveText('292.ber');
  await page.getByRole('textbox').pressSequentially('РАЗВИЛ');
  await expect(boards).toHaveText(['Развилка']);
  await arcade.button('Смотреть').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { level: 2, name: 'Развилка', exact: true })).toBeVisible();
  await page.getByRole('textbox').fill('нет такой');
  await expect(page.getByText('Таблиц с таким названием нет.')).toBeVisible();
});
