import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageFolder, SetupError } from '../lib/process.js';
import { authorOf, readManifest } from './manifest.js';

export const NOTICES = 'THIRD-PARTY-LICENSES.txt';

/**
 * The folders of the packages whose code or files, such as fonts, ended up in a bundle.
 * @param {Awaited<ReturnType<typeof import('vite').build>>} result
 * @param {string} bundleRoot
 */
export function bundledPackages(result, bundleRoot) {
  return [result]
    .flat()
    .flatMap((bundle) => ('output' in bundle ? bundle.output : []))
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .filter((source) => !source.startsWith('\0'))
    .map((source) => resolve(bundleRoot, source).replaceAll('\\', '/'))
    .flatMap((source) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(source)?.[0] ?? []);
}

/**
 * @param {string} title
 * @param {string} text
 */
function notice(title, text) {
  return `${title}\n${'='.repeat(title.length)}\n\n${text.replaceAll('\r\n', '\n').trim()}\n\n\n`;
}

/** @param {string} folder */
function packageNotice(folder) {
  const manifest = readManifest(folder);
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  if (texts.length === 0 && !manifest.license) throw new SetupError(`${manifest.name} states no licence.`);
  const stated = `By ${authorOf(manifest)}, under the ${manifest.license} licence. Its package holds no licence text.`;
  return notice(`${manifest.name} ${manifest.version} (${manifest.license})`, texts.join('\n\n') || stated);
}

/** @param {string[]} folders */
export function packageNotices(folders) {
  return [...new Set([...new Set(folders)].map(packageNotice))].sort().join('');
}

function sqliteNotice() {
  const header = readFileSync(join(packageFolder('better-sqlite3'), 'deps/sqlite3/sqlite3.h'), 'utf8');
  const version = /#define SQLITE_VERSION\s+"(.+)"/.exec(header)?.[1];
  const blessing = header.slice(header.indexOf('** The author'), header.indexOf('*****'));
  return notice(`SQLite ${version} (public domain)`, blessing.replace(/^\*\* ?/gm, ''));
}

/**
 * What an installer holds beside the bundles.
 * @param {string} electronVersion
 */
export function runtimeNotices(electronVersion) {
  return [
    notice(`Electron ${electronVersion} (MIT)`, readFileSync(join(packageFolder('electron'), 'LICENSE'), 'utf8')),
    notice('Chromium, Node.js and their libraries', 'See LICENSES.chromium.html, beside this file.'),
    sqliteNotice(),
    // The second is a library of headers, compiled into the first's binary.
    packageNotices(['better-sqlite3', 'node-addon-api'].map(packageFolder)),
  ].join('');
}
