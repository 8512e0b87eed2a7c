import { copyFileSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, relative } from 'node:path';
import { bundledPackages, NOTICES, packageNotices } from '../packaging/licences.js';
import { announce, root } from './process.js';

/** @typedef {import('vite').InlineConfig} Config */

const SOURCES = ['assets', 'electron', 'games', 'maps', 'renderer', 'scripts/lib', 'package.json'];
const dist = join(root, 'dist');
const external = ['electron', 'better-sqlite3', /^node:/, ...builtinModules];

/** @type {Config} */
const shared = { configFile: false, root, logLevel: 'warn', publicDir: false, define: { WITH_TEST_GAME: 'false' } };

/** @type {Config} */
export const nodeBundle = {
  ...shared,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: dist,
    emptyOutDir: false,
    rolldownOptions: {
      external,
      input: {
        main: 'electron/main.ts',
        cli: 'electron/cli/main.ts',
        commands: 'electron/cli/index.ts',
        worker: 'electron/jobs/worker.ts',
      },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
};

/**
 * A sandboxed preload must be one CommonJS file.
 * @type {Config}
 */
export const preloadBundle = {
  ...shared,
  build: {
    target: 'chrome130',
    outDir: dist,
    emptyOutDir: false,
    lib: { entry: 'electron/preload.ts', formats: ['cjs'], fileName: () => 'preload.cjs' },
    rolldownOptions: { external },
  },
};

/** @type {Config} */
export const rendererBundle = {
  ...shared,
  root: join(root, 'renderer'),
  build: {
    target: 'chrome130',
    outDir: join(dist, 'renderer'),
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
    // Libraries mark files with "use client" for React on a server, which there is none of here.
    rolldownOptions: { onLog: (level, log, show) => log.code === 'MODULE_LEVEL_DIRECTIVE' || show(level, log) },
  },
};

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

/**
 * @param {string} folder gets the build as its `dist`
 * @param {boolean} withTestGame
 */
export async function buildAll(folder = root, withTestGame = false) {
  announce(withTestGame ? 'building with the test game' : 'building');
  const { build } = await import('vite');
  const target = join(folder, 'dist');
  rmSync(target, { recursive: true, force: true });
  const packages = [];
  for (const bundle of [nodeBundle, preloadBundle, rendererBundle]) {
    const outDir = join(target, relative(dist, bundle.build?.outDir ?? dist));
    const define = { WITH_TEST_GAME: String(withTestGame) };
    packages.push(
      ...bundledPackages(await build({ ...bundle, define, build: { ...bundle.build, outDir } }), bundle.root ?? root),
    );
  }
  writeFileSync(join(target, NOTICES), packageNotices(packages));
  writeFileSync(join(target, '.built'), '');
}

/** @param {string} folder */
function isStale(folder) {
  const stamp = join(folder, 'dist', '.built');
  const changed = Math.max(...SOURCES.map((source) => lastChange(join(root, source))));
  return !existsSync(stamp) || statSync(stamp).mtimeMs < changed;
}

export async function ensureBuilt() {
  if (isStale(root)) await buildAll();
}

/** A second app, with one more game in it. */
export const TEST_APP = join(root, 'node_modules', '.trio-test-app');

export async function ensureTestAppBuilt() {
  if (!isStale(TEST_APP)) return;
  await buildAll(TEST_APP, true);
  copyFileSync(join(root, 'package.json'), join(TEST_APP, 'package.json'));
}
