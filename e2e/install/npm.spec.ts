import { expect } from '@playwright/test';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDebianPackages } from '../../scripts/lib/debian.js';
import { test } from '../support/display';
import { attempt, expectFullLog, InstalledApp, makePackage, NO_DISPLAY, output, SHORT_MAP } from './installed';

// On Windows npm's commands are batch files, which only a shell can start.
const shell = process.platform === 'win32';
// `npm test` leaves variables that would point npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_prefix|ignore_scripts)|package_)/i.test(name)),
);

let folder: string;
let app: InstalledApp;

test.describe.configure({ timeout: 300_000 });

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'trio-npm-'));
  app = new InstalledApp();
});

test.afterEach(async () => {
  await app.abandon();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

function install(cwd: string, ...args: string[]) {
  // A git install starts a second npm, which only the environment reaches.
  const quick = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
  output('npm', ['install', ...args], { cwd, shell, env: { ...env, ...quick } });
}

async function expectWorkingCommand(command: string) {
  writeFileSync(join(folder, 'short.ber'), SHORT_MAP);
  const blind = { cwd: folder, shell, env: { ...env, ...NO_DISPLAY } };
  const listed = output(command, ['--help'], blind)
    .split('Commands:')[1]
    .match(/(?<=^ {2})\w+/gm)!;
  expect(listed).toContain('check');
  // Called with a wrong option, each command must answer for itself, and not ask for a display.
  for (const name of listed) expect(attempt(command, [name, '--wrong'], blind).status, name).toBe(2);
  expect(output(command, ['check', 'short.ber'], blind)).toContain('short.ber');

  const args = ['short.ber', '--player', 'test1', '--data-dir', 'data'];
  const page = await app.start(command, args, { cwd: folder, shell, env: { ...env, DISPLAY: process.env.DISPLAY } });
  await app.phase('waiting');
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('main')).toContainText('3 moves');
  await app.close();
  expect(readdirSync(join(folder, 'data'))).toContain('arcade.db');
  expectFullLog(join(folder, 'data'));
}

test('a global install from the packed tarball gives a command that plays and checks @thorough', async () => {
  const prefix = join(folder, 'prefix');
  install(folder, '--global', '--prefix', prefix, makePackage('npm', '.tgz', folder));
  await expectWorkingCommand(join(prefix, shell ? '' : 'bin', 'trio-arcade'));
});

test('an install from a git URL builds itself, and gives the same command @thorough', async () => {
  ensureDebianPackages(['git']);
  const repository = join(folder, 'trio-arcade.git');
  output('git', ['init', '--bare', repository]);
  const git = ['--git-dir', repository, '--work-tree', '.', '-c', 'user.name=Test', '-c', 'user.email=test@localhost'];
  output('git', [...git, 'add', '--all']);
  output('git', [...git, 'commit', '--no-gpg-sign', '--no-verify', '--message', 'The work tree']);

  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  install(project, '--allow-git=all', `git+${pathToFileURL(repository).href}`);
  await expectWorkingCommand(join(project, 'node_modules/.bin/trio-arcade'));
});
