import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ELECTRON_LIBRARIES } from '../lib/debian.js';
import { root, run } from '../lib/process.js';
import { authorOf, readManifest } from './manifest.js';

const LINUX = join(root, 'scripts/packaging/linux');

/** On Ubuntu 24.04 an OSS emulator also answers to the old name of ALSA, so the new names come first. */
const LIBRARIES = ELECTRON_LIBRARIES.map((name) => (/gtk|asound/.test(name) ? `${name}t64 | ${name}` : name));
/** better-sqlite3's binary needs this glibc. */
const DEPENDS = ['libc6 (>= 2.34)', ...LIBRARIES];

/**
 * @param {boolean} isFallback
 * @param {number} kibibytes
 */
function control(isFallback, kibibytes) {
  const manifest = readManifest(root);
  const fields = {
    Package: manifest.name,
    // A tilde sorts first, so that a release replaces its pre-releases and a fallback build.
    Version: manifest.version.replace('-', '~') + (isFallback ? '~fallback' : ''),
    Architecture: process.arch === 'x64' ? 'amd64' : process.arch,
    Maintainer: authorOf(manifest),
    'Installed-Size': kibibytes,
    Depends: DEPENDS.join(', '),
    Section: 'games',
    Priority: 'optional',
    Description: manifest.description + (isFallback ? '\n Built on the fallback runtime: not for release.' : ''),
  };
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
}

/**
 * Makes a tree readable by all, whatever the builder's umask, and returns its size in KiB.
 * @param {string} path
 * @returns {number}
 */
function settle(path) {
  const stats = lstatSync(path);
  if (stats.isSymbolicLink()) return 1;
  chmodSync(path, stats.mode & 0o100 ? 0o755 : 0o644);
  if (!stats.isDirectory()) return Math.ceil(stats.size / 1024);
  return readdirSync(path).reduce((sum, name) => sum + settle(join(path, name)), 1);
}

/**
 * Makes a .deb of electron-builder's unpacked app, which is moved into it. electron-builder's own target needs a download.
 * @param {string} unpacked
 * @param {string} file
 * @param {{ isFallback: boolean, fast: boolean }} options
 */
export function buildDeb(unpacked, file, { isFallback, fast }) {
  const tree = `${unpacked}-deb`;
  const app = join(tree, 'opt/trio-arcade');
  for (const folder of ['DEBIAN', 'opt', 'usr/bin']) mkdirSync(join(tree, folder), { recursive: true });
  renameSync(unpacked, app);
  renameSync(join(app, 'share'), join(tree, 'usr/share'));
  rmSync(join(app, 'menu-entry'));
  symlinkSync('/opt/trio-arcade/trio-arcade', join(tree, 'usr/bin/trio-arcade'));
  cpSync(join(root, 'LICENSE'), join(tree, 'usr/share/doc/trio-arcade/copyright'));
  cpSync(join(LINUX, 'apparmor-profile'), join(app, 'resources/apparmor-profile'));

  writeFileSync(join(tree, 'DEBIAN/control'), control(isFallback, settle(tree)));
  for (const script of ['postinst', 'postrm']) {
    cpSync(join(LINUX, script), join(tree, 'DEBIAN', script));
    chmodSync(join(tree, 'DEBIAN', script), 0o755);
  }
  // Chromium's way into its sandbox where user namespaces are denied.
  chmodSync(join(app, 'chrome-sandbox'), 0o4755);
  run('dpkg-deb', ['--root-owner-group', fast ? '-Znone' : '-Zxz', '--build', tree, file]);
}
