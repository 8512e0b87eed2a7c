import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { electronArguments } from '../../scripts/lib/electron.js';
import { type Arcade, expect, test } from '../support/arcade';
import { InstalledApp, NO_DISPLAY } from '../install/installed';

const CHROMIUM_LINES = /^\[\d+:.*\n/gm;

/** Opens and closes the app from a folder with no package.json, and returns its standard error. */
async function visitFromElsewhere(arcade: Arcade) {
  const app = new InstalledApp();
  try {
    await app.start(arcade.executable, arcade.arguments('--player', 'ana'), { cwd: arcade.folder });
    await app.close();
  } finally {
    await app.abandon();
  }
  return app.stderr;
}

test('the log is written from any working folder', async ({ arcade }) => {
  await visitFromElsewhere(arcade);
  expect(arcade.log()).toMatch(/Application started[^]*Application shutdown/);
});

test('a log that cannot be written is spoken of once, and the app goes on', async ({ arcade }) => {
  const log = join(arcade.dataFolder, 'arcade.log');
  mkdirSync(log, { recursive: true });
  const stderr = await visitFromElsewhere(arcade);
  expect(stderr.split('\n').filter((line) => line.includes('arcade.log'))).toEqual([
    `trio-arcade: ${log} could not be written: that is a folder, not a file.`,
  ]);
});

test('a second launch hands over any number of files, however long their paths', async ({ arcade }) => {
  test.skip(process.platform === 'win32', 'Windows refuses so long a command line');
  const count = 600;
  const paths = Array.from({ length: count }, (_, index) => {
    // These names hardly compress, so they need several messages.
    const path = join(arcade.folder, `${createHash('sha512').update(`${index}`).digest('hex')}.ber`);
    const inside = `PC${index.toString(2).padStart(13, '0').replaceAll('1', 'C')}E`;
    writeFileSync(path, `${'1'.repeat(18)}\n1${inside}1\n${'1'.repeat(18)}\n`);
    return path;
  });
  await arcade.start('--player', 'ana');
  const second = spawn(arcade.executable, arcade.arguments(...paths, '--player', 'bo'), { stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  const stored = () =>
    arcade.app.evaluate(
      ({ app }, path) => {
        const Sqlite = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`)('better-sqlite3');
        const database = new Sqlite(path, { readonly: true });
        const maps = database.prepare('SELECT count(*) FROM maps').pluck().get();
        database.close();
        return maps;
      },
      join(arcade.dataFolder, 'arcade.db'),
    );
  await expect.poll(stored, { timeout: 60_000 }).toBe(count);
  expect((await arcade.ask('app.boot')).value.player).toBe('bo');
});

test('a command whose output cannot be written says so in one line', ({ arcade }) => {
  test.skip(process.platform !== 'linux', 'Only Linux has /dev/full');
  const env = { ...process.env, ...NO_DISPLAY };
  const full = openSync('/dev/full', 'w');
  for (const call of [['--version'], ['check', 'maps/map.ber', 'maps/map.ber']]) {
    for (const [command, ...args] of [
      [process.execPath, resolve('scripts/trio-arcade.js'), ...call],
      [arcade.executable, ...electronArguments(call)],
    ]) {
      const { status, stderr } = spawnSync(command, args, { stdio: ['ignore', full, 'pipe'], encoding: 'utf8', env });
      expect(status).toBe(1);
      expect(stderr.replace(CHROMIUM_LINES, '')).toBe('error: the output could not be written: the disk is full.\n');
    }
  }
  closeSync(full);
});
