import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { ensureDebianPackages } from '../lib/debian.js';
import { ensureElectron } from '../lib/electron.js';
import { FALLBACK_VERSION } from '../lib/fallback-electron.js';
import { announce, packageFolder, root } from '../lib/process.js';
import { builderConfig } from './builder-config.js';
import { buildDeb } from './deb.js';
import { readManifest } from './manifest.js';
import { stageApp } from './stage.js';

/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const TARGETS = { linux: ['deb', 'tar.gz'], win32: ['nsis'], darwin: ['dmg'] };
export const PLATFORM_TARGETS = TARGETS[process.platform] ?? [];
/** Each gets a package of its own, with its own SQLite binary. */
const PROCESSORS = process.platform === 'darwin' ? ['arm64', 'x64'] : [process.arch];

function possibleTargets() {
  /** @type {Record<string, string | false>} */
  const obstacles = {
    deb: !existsSync('/usr/bin/dpkg-deb') && 'dpkg-deb is not installed',
  };
  return PLATFORM_TARGETS.filter((target) => {
    if (obstacles[target]) announce(`leaving out the ${target}: ${obstacles[target]}`);
    return !obstacles[target];
  });
}

/** electron-builder would download a 7-Zip of its own. */
function preferSystem7zip() {
  ensureDebianPackages(['7zip']);
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= ['/usr/bin/7zz', '/usr/bin/7z'].find(existsSync) ?? '';
}

/**
 * @param {string[]} wanted with none, every target that can be built here
 * @param {string} output
 * @param {boolean} fast leaves out compression
 */
export async function buildInstallers(wanted, output, fast) {
  const { executable, isFallback } = await ensureElectron();
  const electronVersion = isFallback ? FALLBACK_VERSION : readManifest(packageFolder('electron')).version;
  const runtime = { isFallback, version: electronVersion, folder: dirname(executable) };
  const targets = wanted.length > 0 ? wanted : possibleTargets();
  if (isFallback && targets.includes('tar.gz')) preferSystem7zip();
  for (const arch of PROCESSORS) await buildFor({ ...runtime, arch }, targets, output, fast);
}

/**
 * @param {import('./stage.js').Runtime} runtime
 * @param {string[]} targets
 * @param {string} output
 * @param {boolean} fast
 */
async function buildFor(runtime, targets, output, fast) {
  const { isFallback, arch } = runtime;
  const { name, version } = readManifest(root);
  const warning = isFallback ? ['fallback-not-for-release'] : [];
  const fileName = [name, version, ...warning, process.platform, arch].join('-');
  const stage = mkdtempSync(join(tmpdir(), 'trio-package-'));
  try {
    stageApp(stage, runtime);
    const { archFromString, build, Platform } = await import('electron-builder');
    const files = await build({
      projectDir: stage,
      targets: Platform.current().createTarget(
        targets.map((target) => (target === 'deb' ? 'dir' : target)),
        archFromString(arch),
      ),
      config: builderConfig(runtime, fileName, fast),
      publish: 'never',
    });
    if (targets.includes('deb')) {
      const unpacked = readdirSync(join(stage, 'out')).find((folder) => folder.endsWith('-unpacked')) ?? '';
      const deb = join(stage, `${fileName}.deb`);
      buildDeb(join(stage, 'out', unpacked), deb, { isFallback, fast });
      files.push(deb);
    }
    for (const file of files) {
      copyFileSync(file, join(output, basename(file)));
      announce(`made ${join(output, basename(file))}`);
    }
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
