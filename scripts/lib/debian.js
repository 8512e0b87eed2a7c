import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { announce, isRoot, run, SetupError } from './process.js';

export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6'];
/** For the tests with real X events. They skip themselves without these, so they are installed only when running as root. */
const DESKTOP = ['openbox', 'xdotool', 'x11-xkb-utils'];
export const VIRTUAL_DISPLAY = ['xvfb', 'xauth', 'fonts-dejavu-core', ...(isRoot ? DESKTOP : [])];

function installedPackages() {
  const format = '${db:Status-Abbrev}|${Package}\n';
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f', format], { encoding: 'utf8', maxBuffer: 1 << 26 });
  const lines = stdout.split('\n').filter((line) => line[1] === 'i');
  return new Set(lines.map((line) => line.slice(line.indexOf('|') + 1)));
}

/**
 * Debian 13 and Ubuntu 24.04 add "t64" to some library names.
 * @param {string} name
 */
function localName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`], { stdio: 'ignore' }).status === 0 ? `${name}t64` : name;
}

/**
 * Does nothing on a system without Debian's package manager.
 * @param {string[]} names
 */
export function ensureDebianPackages(names) {
  if (process.platform !== 'linux' || !existsSync('/usr/bin/dpkg-query')) return;
  const installed = installedPackages();
  const missing = names.filter((name) => !installed.has(name) && !installed.has(`${name}t64`));
  if (missing.length === 0) return;
  if (!isRoot) {
    const command = `sudo apt-get install -y ${missing.map(localName).join(' ')}`;
    throw new SetupError(`some system packages are missing. Install them with:\n\n${command}\n`);
  }
  announce(`installing ${missing.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing.map(localName)], { env });
}
