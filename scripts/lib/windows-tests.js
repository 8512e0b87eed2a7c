import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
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
    if (!NOT_COPIED.includes(name)) cpSync(join(root, name), join(copy, name), { recursive: true });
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

/**
 * Installs and builds as `npm start` does, and then runs the unit tests, all on Windows' Node.
 * @param {string[]} args for Vitest. With any, Windows' npm is spared the install, which takes minutes under Wine
 */
export async function testUnderWine(args) {
  await ensureWine();
  const copy = copyCheckout();
  installPackages(copy, ['--os=win32', '--cpu=x64', '--prefer-offline']);
  if (args.length === 0) rmSync(join(copy, 'node_modules'), { recursive: true });
  await runWindowsNode([NPM, 'start', '--', '--version'], copy, npmSettings());
  await runWindowsNode(['node_modules/vitest/vitest.mjs', 'run', ...args], copy, { TRIO_WINE: '1' });
}
