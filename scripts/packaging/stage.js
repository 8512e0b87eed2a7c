import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyAll } from '../lib/copy.js';
import { packageFolder, root } from '../lib/process.js';
import { NODE_20_BINARY } from '../lib/sqlite.js';
import { NOTICES, runtimeNotices } from './licences.js';
import { readManifest } from './manifest.js';

/** @typedef {{ version: string, isFallback: boolean, folder: string, arch: string }} Runtime */

/**
 * Lays out exactly what ships, as a project for electron-builder: the bundles, one SQLite binary, and the licences.
 * @param {string} stage
 * @param {Runtime} runtime
 */
export function stageApp(stage, runtime) {
  const { name, productName, version, description, license, author, main } = readManifest(root);
  const manifest = { name, productName, version, description, license, author, main };
  writeFileSync(
    join(stage, 'package.json'),
    JSON.stringify({ ...manifest, type: 'module', desktopName: `${name}.desktop` }),
  );
  copyAll(join(root, 'dist'), join(stage, 'dist'));
  for (const unused of ['.built', 'cli', 'cli.js', 'commands.js', NOTICES])
    rmSync(join(stage, 'dist', unused), { recursive: true });

  const binary = runtime.isFallback ? NODE_20_BINARY : `prebuilds/${process.platform}-${runtime.arch}.node`;
  for (const part of ['package.json', 'lib', binary]) {
    copyAll(join(packageFolder('better-sqlite3'), part), join(stage, 'sqlite', part));
  }

  const notices = runtimeNotices(runtime.version) + readFileSync(join(root, 'dist', NOTICES), 'utf8');
  copyAll(join(root, 'LICENSE'), join(stage, 'licences/LICENSE.txt'));
  writeFileSync(join(stage, 'licences', NOTICES), notices);
  if (process.platform === 'linux') stageDesktopFiles(join(stage, 'share'));
}

/**
 * The menu entry, the file types and the icons, laid out as under /usr/share.
 * @param {string} share
 */
function stageDesktopFiles(share) {
  const linux = join(root, 'scripts/packaging/linux');
  copyAll(join(linux, 'trio-arcade.desktop'), join(share, 'applications/trio-arcade.desktop'));
  copyAll(join(linux, 'trio-arcade.xml'), join(share, 'mime/packages/trio-arcade.xml'));
  for (const side of [16, 32, 64, 128, 256, 512]) {
    const size = `${side}x${side}`;
    copyAll(join(root, `assets/icons/${size}.png`), join(share, `icons/hicolor/${size}/apps/trio-arcade.png`));
  }
}
