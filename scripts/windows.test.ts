import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { allCommands } from '../electron/cli/program';
import { BACKENDS } from '../electron/games';
import { scratchFolder, shortPath } from '../electron/storage/database/test-data';
import { stageApp } from './packaging/stage.js';

const CLI = resolve('dist/cli.js');
const MAP = '111111\r\n1PC0E1\r\n111111\r\n';
const MAZE = 'o---o---o\r\n|     G |\r\no   o---o\r\n| S     |\r\no---o---o\r\n';

/** A line as it is typed at the prompt. */
function cmd(line, options = {}) {
  return spawnSync(line, { shell: true, encoding: 'utf8', ...options });
}

/** A folder with spaces, an apostrophe and Cyrillic in its path, by its long path and by its short one. */
function awkwardFolder() {
  const home = join(scratchFolder(), "Ana O'Neil and sons");
  const long = join(home, 'мои карты');
  mkdirSync(join(long, 'maps'), { recursive: true });
  writeFileSync(join(long, 'maps', "Аня's map.ber"), MAP);
  writeFileSync(join(long, "Аня's maze.txt"), MAZE);
  return { long, short: join(shortPath(home), 'мои карты') };
}

function succeed(args, cwd) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });
  expect(status, `${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Each runs one command in a folder from `awkwardFolder`. */
const COMMANDS = {
  check(folder, json) {
    const file = join(folder, 'maps', "Аня's map.ber");
    expect(json('check', file)).toMatchObject({ file, valid: true, width: 6 });
  },
  solve(folder, json) {
    expect(json('solve', '--recursive', folder)).toMatchObject({
      file: expect.stringMatching(/maps.Аня's map\.ber$/),
      route: 'RRR',
    });
  },
  map(folder, json) {
    writeFileSync(join(folder, 'новая.ber'), succeed(['map', '--key', 'ёж'], folder));
    expect(json('check', 'новая.ber')).toMatchObject({ file: 'новая.ber', valid: true });
    rmSync(join(folder, 'новая.ber'));
  },
  project(folder, json) {
    expect(json('project', folder).maps).toEqual(["maps/Аня's map.ber"]);
  },
  maze(folder) {
    const [plain, solved] = [[], ['--solve']].map((flags) =>
      succeed(['maze', '--from', join(folder, "Аня's maze.txt"), ...flags], folder),
    );
    expect(solved).toHaveLength(plain.length);
    expect(solved).not.toBe(plain);
  },
  race(_folder, json) {
    const race = ['--width', '5', '--height', '5', '--bots', 'dfs,left-hand', '--key', 'ёж', '--rounds', '2'];
    expect(json('race', ...race)).toMatchObject({ rounds: 2, bots: [{ name: 'dfs' }, { name: 'left-hand' }] });
  },
  mouse(folder, json) {
    const [script, batch] = [join(folder, 'left hand.mjs'), join(folder, 'run bot.cmd')];
    copyFileSync('assets/bots/left-hand.mjs', script);
    writeFileSync(batch, '@node "%~dp0left hand.mjs"\r\n');
    for (const bot of [`"${process.execPath}" "${script}"`, `cmd /c "${batch}"`]) {
      const limits = ['--silence', '0', '--seconds', '0'];
      expect(json('mouse', '--bot', bot, ...limits, "Аня's maze.txt")).toMatchObject({
        bot,
        reached: true,
        ended: 'exit',
        status: 0,
      });
    }
  },
  demo(folder, json) {
    const out = join(folder, "Аня's run.replay");
    expect(json('demo', 'blockout', '--key', 'ёж', '--seconds', '2', '--out', out)).toMatchObject({ ticks: 240 });
  },
  verify(folder, json) {
    expect(json('verify', join(folder, "Аня's run.replay"))).toMatchObject({ valid: true, ticks: 240 });
  },
};

describe.runIf(process.platform === 'win32')('the built command line, on Windows', () => {
  test('has each of its commands tried here', () => {
    expect(Object.keys(COMMANDS).toSorted()).toEqual(Object.keys(allCommands(BACKENDS)).toSorted());
  });

  test.for(['long', 'short'])(
    'runs every command on a %s path with spaces, an apostrophe and Cyrillic',
    (form, { skip }) => {
      const folder = awkwardFolder()[form];
      skip(form === 'short' && !folder.includes('~'), 'This drive keeps no short names');
      const json = (command, ...args) => JSON.parse(succeed([command, '--json', ...args], folder));
      for (const tryOut of Object.values(COMMANDS)) tryOut(folder, json);
    },
  );

  test('trio-arcade-cli.cmd passes on the arguments, the output without a blank line, and the exit status', () => {
    const folder = awkwardFolder().long;
    const temporary = join(folder, 'временные файлы');
    mkdirSync(temporary);
    copyFileSync('scripts/packaging/windows/trio-arcade-cli.cmd', join(folder, 'trio-arcade-cli.cmd'));
    copyFileSync(process.execPath, join(folder, 'trio-arcade.exe'));
    const standIn = pathToFileURL(resolve('scripts/lib/electron-stand-in.js')).href;
    const env = { ...process.env, TEMP: temporary, NODE_OPTIONS: `--import=${standIn}` };
    const file = join(folder, 'maps', "Аня's map.ber");
    const call = (program, args) => cmd(`"${join(folder, program)}" ${args}`, { env });

    const direct = call('trio-arcade.exe', `check --json "${file}"`);
    expect(direct.stdout, direct.stderr).toMatch(/^\r\n\{.*"valid":true.*\}\n$/);
    expect(call('trio-arcade-cli.cmd', `check --json "${file}"`)).toMatchObject({
      status: 0,
      stdout: direct.stdout.slice(2),
    });
    writeFileSync(file, '111');
    expect(call('trio-arcade-cli.cmd', `check --json "${file}"`)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('"valid":false'),
    });
    expect(call('trio-arcade-cli.cmd', 'check --loud')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^error: /),
    });
    expect(readdirSync(temporary)).toEqual([]);
  });
});

test.runIf(process.platform === 'win32')('a package is laid out in a folder with Cyrillic in its path', () => {
  const stage = awkwardFolder().long;
  stageApp(stage, { version: '45.0.0', isFallback: false, folder: '', arch: 'x64' });
  expect(readdirSync(join(stage, 'dist'))).toContain('main.js');
  expect(readdirSync(join(stage, 'sqlite/prebuilds'))).toEqual(['win32-x64.node']);
});
