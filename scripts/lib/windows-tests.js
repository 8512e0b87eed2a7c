import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { copyAll } from './copy.js';
import { installPackages } from './dependencies.js';
import { npmCall, root } from './process.js';
import { DRIVE_C, ensureWine, NPM, runWindowsNode } from './wine.js';

const NOT_COPIED = ['.git', 'node_modules', 'dist', 'release', 'test-results'];

/** A copy of this checkout, on as awkward a path as a player may have. It keeps its own packages between runs. */
function copyCheckout() {
  const id = createHash('sha256').update(root).digest('hex').slice(0, 8);
  const copy = join(DRIVE_C, "Ana's игры", `trio arcade ${id}`);
  mkdirSync(copy, { recursive: true });
  for (const name of readdirSync(copy)) {
    if (name !== 'node_modules') rmSync(join(copy, name), { recursive: true });
  }
  for (const name of readdirSync(root)) {
    if (!NOT_COPIED.includes(name)) copyAll(join(root, name), join(copy, name));
  }
  return copy;
}

/** Windows' npm installs from this system's cache, and so needs none of its proxies or certificates. */
function npmSettings() {
  const setting = (/** @type {string} */ name) => {
    const [command, args] = npmCall(['config', 'get', name]);
    return execFileSync(command, args, { encoding: 'utf8' }).trim();
  };
  return {
    npm_config_registry: setting('registry'),
    npm_config_cache: `Z:${setting('cache')}`,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
}

/** Everything that is downloaded: Wine, Node, and the packages for Windows. Returns the checkout that they are in. */
export async function prepareWindows() {
  await ensureWine();
  const copy = copyCheckout();
  installPackages(copy, ['--os=win32', '--cpu=x64', '--prefer-offline']);
  return copy;
}

/**
 * On Windows' Node: installs and builds as `npm start` does, and runs the tests that open no window.
 * @param {string[]} args for Vitest. With any, only it is run, and on packages that this system's npm installed,
 * since Windows' npm takes minutes under Wine.
 */
export async function testUnderWine(args) {
  const copy = await prepareWindows();
  const isWhole = args.length === 0;
  if (isWhole) rmSync(join(copy, 'node_modules'), { recursive: true });
  await runWindowsNode([NPM, 'start', '--', '--version'], copy, npmSettings());
  await runWindowsNode(['node_modules/vitest/vitest.mjs', 'run', ...args], copy, { TRIO_WINE: '1' });
  if (isWhole) await runWindowsNode(['node_modules/@playwright/test/cli.js', 'test', 'platform/cli.spec'], copy);
}
