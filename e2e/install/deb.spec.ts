import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { ensureDebianPackages } from '../../scripts/lib/debian.js';
import { isRoot } from '../../scripts/lib/process.js';
import { test } from '../support/display';
import { processTree } from '../support/processes';
import { attempt, expectFullLog, InstalledApp, makePackage, NO_DISPLAY, output, SHORT_MAP } from './installed';

const APP = '/opt/trio-arcade';
const COMMAND = '/usr/bin/trio-arcade';
const PROFILE = '/etc/apparmor.d/trio-arcade';
const SHIPPED_PROFILE = `${APP}/resources/apparmor-profile`;
const NOBODY = 65534;
const WINDOW_CLASS = '^(trio-arcade|Trio Arcade)$';

const isInstalled = () => attempt('dpkg-query', ['--status', 'trio-arcade']).status === 0;

let folder: string | undefined;
let home: string;
let deb: string;
const app = new InstalledApp();

function asPlayer(variables = {}) {
  const env = { HOME: home, PATH: '/usr/bin:/bin', DISPLAY: process.env.DISPLAY, LANG: 'C.UTF-8', ...variables };
  return { uid: NOBODY, gid: NOBODY, cwd: home, env };
}

function expectSandbox() {
  const tree = processTree(app.process.pid!);
  expect(tree.filter(({ command }) => command.includes('--no-sandbox'))).toEqual([]);
  const renderers = tree.filter(({ command }) => command.includes('--type=renderer'));
  expect(renderers).not.toEqual([]);
  for (const renderer of renderers) {
    expect(renderer).toMatchObject({ uid: NOBODY, noNewPrivileges: true });
    expect(renderer.seccompFilters).toBeGreaterThan(tree[0].seccompFilters);
    expect(renderer.pidNamespaces).toBeGreaterThan(tree[0].pidNamespaces);
  }
  return tree;
}

test.describe.configure({ mode: 'serial' });
test.skip(!isRoot || !existsSync('/usr/bin/dpkg'), 'Installing the .deb needs root on Debian or Ubuntu.');

test.beforeAll(() => {
  const traces = [APP, COMMAND, PROFILE].some((path) => existsSync(path));
  test.skip(traces || isInstalled(), 'Trio Arcade is installed here, and is left alone.');
  ensureDebianPackages(['xdotool', 'desktop-file-utils', 'shared-mime-info', 'libglib2.0-bin']);

  folder = mkdtempSync(join(tmpdir(), 'trio-deb-'));
  chmodSync(folder, 0o755);
  home = join(folder, 'home');
  mkdirSync(home);
  writeFileSync(join(home, 'short map.ber'), SHORT_MAP);
  if (process.env.XAUTHORITY) copyFileSync(process.env.XAUTHORITY, join(home, '.Xauthority'));
  output('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
  deb = makePackage('deb', '.deb', folder);
  output('dpkg', ['--install', deb]);
});

test.afterAll(async () => {
  if (!folder) return;
  await app.abandon();
  attempt('dpkg', ['--purge', 'trio-arcade']);
  rmSync(folder, { recursive: true, force: true });
});

test('the package holds the app, one SQLite binary and the licences, and names its runtime @thorough', () => {
  const notices = readFileSync(`${APP}/THIRD-PARTY-LICENSES.txt`, 'utf8');
  for (const work of ['Electron', 'SQLite', 'better-sqlite3', 'pixi.js', 'commander', '@fontsource/jersey-15']) {
    expect(notices).toMatch(new RegExp(`^${work} \\d`, 'm'));
  }
  expect(notices).toContain('SIL OPEN FONT LICENSE');
  expect(notices).not.toMatch(/^(vitest|typescript) \d/m);
  expect(readdirSync(APP)).toEqual(expect.arrayContaining(['LICENSE.txt', 'LICENSES.chromium.html']));
  expect(basename(deb).includes('fallback-not-for-release')).toBe(notices.startsWith('Electron 33.'));

  expect(readdirSync(`${APP}/resources`)).toEqual(['app.asar', 'app.asar.unpacked', 'apparmor-profile']);
  const packed = listPackage(`${APP}/resources/app.asar`, { isPack: false });
  expect(packed).toContain('/dist/worker.js');
  expect(packed.filter((path) => /\.(node|[ch]|[ch]pp|gypi?)$/.test(path))).toEqual([expect.stringMatching(/\.node$/)]);
  expect(packed.filter((path) => /^\/node_modules\/[^/]+$/.test(path))).toEqual(['/node_modules/better-sqlite3']);
});

test('the hardening fuses are set @thorough', async () => {
  const wire = await getCurrentFuseWire(`${APP}/trio-arcade`);
  const [off, on] = Buffer.from('01');
  expect(wire).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  });
});

test('the desktop lists the app, and opens maps and replays with it @thorough', () => {
  const entry = '/usr/share/applications/trio-arcade.desktop';
  expect(output('desktop-file-validate', [entry])).toBe('');
  expect(readFileSync(entry, 'utf8')).toContain('\nExec=trio-arcade %F\nIcon=trio-arcade\n');
  expect(readFileSync(entry, 'utf8')).toContain('\nStartupWMClass=Trio Arcade\n');
  expect(existsSync('/usr/share/icons/hicolor/256x256/apps/trio-arcade.png')).toBe(true);
  writeFileSync(join(home, 'run.replay'), 'TRIO-REPLAY 1', { mode: 0o644 });
  for (const [file, type] of [
    ['short map.ber', 'application/x-trio-arcade-map'],
    ['run.replay', 'application/x-trio-arcade-replay'],
  ]) {
    expect(output('gio', ['info', '-a', 'standard::content-type', file], asPlayer())).toContain(type);
    expect(output('gio', ['mime', type], asPlayer())).toMatch(/^Default application .*: trio-arcade\.desktop$/m);
  }
});

test('the commands need no display @thorough', () => {
  const blind = asPlayer(NO_DISPLAY);
  expect(output(COMMAND, ['--help'], blind)).toContain('Usage: trio-arcade');
  expect(output(COMMAND, ['check', 'short map.ber'], blind)).toContain('short map.ber');
  expect(output(COMMAND, ['solve', 'short map.ber'], blind)).toContain('RRR');
  expect(attempt(COMMAND, ['check', 'run.replay'], blind).status).toBe(1);
});

test('a user who is not root wins a map with real keys, inside the sandbox @thorough', async () => {
  const page = await app.start(COMMAND, ['short map.ber', '--player', 'test1'], asPlayer());
  await app.phase('waiting');
  expectSandbox();
  // A desktop matches a window's class to the menu entry's file name, or to its StartupWMClass.
  const window = ['search', '--sync', '--all', '--onlyvisible', '--pid', `${app.process.pid}`, '--class', WINDOW_CLASS];
  output('xdotool', [...window, 'windowfocus', '--sync'], { timeout: 20_000 });
  output('xdotool', ['key', 'Right', 'Right', 'Right']);
  await expect(page.getByRole('main')).toContainText('3 moves');
  await app.close();
  // A run is recorded only once the worker, loaded from the archive, has played it again.
  expectFullLog(join(home, '.config/Trio Arcade'));
});

test('the score outlives a reinstall, and the sandbox holds without user namespaces @thorough', async () => {
  output('dpkg', ['--install', deb]);
  expect(statSync(`${APP}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });
  // Chromium now goes the way that Ubuntu 24.04 leaves to a program with no profile.
  const page = await app.start(COMMAND, ['--disable-namespace-sandbox'], asPlayer());
  await page.getByRole('button', { name: 'High scores', exact: true }).click();
  await expect(page.getByRole('row').filter({ has: page.getByRole('cell') })).toHaveText([/test1.*3 moves/]);
  expect(expectSandbox().some(({ command }) => command.startsWith(`${APP}/chrome-sandbox`))).toBe(true);
  await app.close();
});

/** Runs dpkg with stand-ins for an enabled AppArmor, and returns how its parser was called. */
function dpkgWithParser(verdict: 'accepts' | 'refuses', ...args: string[]) {
  const tools = mkdtempSync(join(folder!, 'apparmor-'));
  const parser = `#!/bin/sh\necho "$@" >> ${tools}/calls\nexit ${verdict === 'accepts' ? 0 : 1}\n`;
  writeFileSync(join(tools, 'apparmor_parser'), parser, { mode: 0o755 });
  writeFileSync(join(tools, 'aa-enabled'), '#!/bin/sh\n', { mode: 0o755 });
  output('dpkg', args, { env: { ...process.env, PATH: `${tools}:${process.env.PATH}` } });
  return readFileSync(join(tools, 'calls'), 'utf8');
}

test('the AppArmor profile for Ubuntu 24.04 is installed only where the parser accepts it @thorough', () => {
  const profile = readFileSync(SHIPPED_PROFILE, 'utf8');
  expect(profile).toMatch(/^profile trio-arcade \/opt\/trio-arcade\/trio-arcade flags=\(unconfined\) {\n +userns,/m);
  const realParser = attempt('apparmor_parser', ['--skip-kernel-load', '--skip-cache', SHIPPED_PROFILE]);
  expect(existsSync(PROFILE)).toBe(realParser.status === 0);
  // A stand-in could not unload a profile that a real AppArmor has loaded.
  test.skip(realParser.status === 0, "This system's own parser accepted the profile.");

  expect(dpkgWithParser('accepts', '--install', deb)).toContain(`--replace --skip-cache ${PROFILE}`);
  expect(readFileSync(PROFILE, 'utf8')).toBe(profile);
  expect(dpkgWithParser('accepts', '--remove', 'trio-arcade')).toBe(`--remove ${PROFILE}\n`);
  expect(existsSync(PROFILE)).toBe(false);
  expect(dpkgWithParser('refuses', '--install', deb)).not.toContain('--replace');
  expect(existsSync(PROFILE)).toBe(false);
});

test("removal leaves nothing but the user's data @thorough", () => {
  const listed = output('dpkg-query', ['--listfiles', 'trio-arcade']).split('\n');
  const own = listed.filter((path) => path.includes('trio-arcade'));
  expect(own).toContain(COMMAND);
  output('dpkg', ['--remove', 'trio-arcade']);
  expect([...own, PROFILE].filter((path) => existsSync(path))).toEqual([]);
  expect(attempt('dpkg-query', ['--listfiles', 'trio-arcade']).stdout).not.toContain('/trio-arcade');
  for (const index of ['mime/globs2', 'applications/mimeinfo.cache']) {
    expect(attempt('grep', ['trio-arcade', `/usr/share/${index}`]).stdout).toBe('');
  }
  expect(readdirSync(join(home, '.config/Trio Arcade'))).toContain('arcade.db');
});
