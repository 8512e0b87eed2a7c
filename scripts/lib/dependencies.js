import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireSupportedNode } from './node-version.js';
import { announce, npm, root, SetupError } from './process.js';

/**
 * Installs the lockfile's packages, unless that was the last thing installed.
 * @param {string} folder
 * @param {string[]} flags more for `npm ci`
 * @param {() => void} [check] throws if the install is not whole
 */
export function installPackages(folder, flags, check) {
  const stamp = join(folder, 'node_modules', '.trio-lockfile');
  const wanted = createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  announce('installing packages');
  npm(['ci', '--ignore-scripts', '--include=dev', '--loglevel=error', ...flags], { cwd: folder });
  check?.();
  writeFileSync(stamp, wanted);
}

/** The bundler's binary is an optional package, and npm reports success even if it could not download one of those. */
function requireBundler() {
  if (spawnSync(process.execPath, ['--eval', "import('vite')"], { cwd: root, stdio: 'ignore' }).status === 0) return;
  throw new SetupError("npm could not install the bundler's binary for this system. Check the network, and try again.");
}

export function ensureDependencies() {
  requireSupportedNode();
  installPackages(root, [], requireBundler);
}
