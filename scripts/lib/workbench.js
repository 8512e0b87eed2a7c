import { spawnSync } from 'node:child_process';
import { ensureBuilt } from './bundles.js';
import { ELECTRON_LIBRARIES, ensureDebianPackages, VIRTUAL_DISPLAY } from './debian.js';
import { ensureDependencies } from './dependencies.js';
import { ensureElectron, hasDisplay } from './electron.js';
import { root, tool } from './process.js';
import { ensureNode20Sqlite, nodeNeedsOwnSqlite } from './sqlite.js';

export const SCREEN = `${process.env.TRIO_SCREEN || '2048x1280'}x24`;

/** @param {string[]} packages */
async function prepareApp(packages) {
  ensureDebianPackages([...ELECTRON_LIBRARIES, ...(hasDisplay ? [] : VIRTUAL_DISPLAY), ...packages]);
  await ensureBuilt();
  process.env.TRIO_ELECTRON_PATH = (await ensureElectron()).executable;
}

/**
 * Everything that driving the real app needs. The runtime's path reaches the drivers through the environment.
 * @param {string[]} [packages] more of Debian's
 */
export async function prepareWorkbench(packages = []) {
  ensureDependencies();
  // The compiler keeps one core busy for as long as all the rest takes.
  await Promise.all([nodeNeedsOwnSqlite && ensureNode20Sqlite(), prepareApp(packages)]);
}

/**
 * Runs a command under Xvfb where there is no display, and returns its exit status.
 * @param {string} command
 * @param {string[]} args
 */
export function runWithDisplay(command, args) {
  const virtual = ['-a', '-s', `-screen 0 ${SCREEN}`, command, ...args];
  return (
    spawnSync(hasDisplay ? command : 'xvfb-run', hasDisplay ? args : virtual, { cwd: root, stdio: 'inherit' }).status ??
    1
  );
}

/**
 * Returns Playwright's exit status. Where there is no display, each of its workers starts a virtual one.
 * @param {string[]} args
 */
export function runPlaywright(args) {
  const env = { ...process.env, TRIO_VIRTUAL_DISPLAY: hasDisplay ? '' : '1' };
  return (
    spawnSync(...tool('@playwright/test/cli.js', ['test', ...args]), { cwd: root, env, stdio: 'inherit' }).status ?? 1
  );
}
