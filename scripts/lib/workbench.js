import { spawnSync } from 'node:child_process';
import { ensureBuilt } from './bundles.js';
import { ensureDebianPackages, VIRTUAL_DISPLAY } from './debian.js';
import { ensureDependencies } from './dependencies.js';
import { ensureElectron, hasDisplay } from './electron.js';
import { root } from './process.js';

/** Everything that driving the real app needs. The runtime's path reaches the drivers through the environment. */
export async function prepareWorkbench() {
  ensureDependencies();
  if (!hasDisplay) ensureDebianPackages(VIRTUAL_DISPLAY);
  const runtime = await ensureElectron();
  await ensureBuilt();
  process.env.TRIO_ELECTRON_PATH = runtime.executable;
  return runtime;
}

/**
 * Runs a command under Xvfb where there is no display, and returns its exit status.
 * @param {string} command
 * @param {string[]} args
 */
export function runWithDisplay(command, args) {
  const virtual = ['-a', '-s', '-screen 0 2048x1280x24', command, ...args];
  return spawnSync(hasDisplay ? command : 'xvfb-run', hasDisplay ? args : virtual, { cwd: root, stdio: 'inherit' })
    .status ?? 1;
}
