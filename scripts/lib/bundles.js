import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { bundledPackages, NOTICES, packageNotices } from '../packaging/licences.js';
import { announce, root } from './process.js';

/** @typedef {import('vite').InlineConfig} Config */

const SOURCES = ['assets', 'electron', 'games', 'maps', 'renderer', 'texts', 'scripts/lib', 'package.json'];
const dist = join(root, 'dist');
const external = ['electron', 'better-sqlite3', /^node:/, ...builtinModules];

/** @type {Config} */
const shared = { configFile: false, root, logLevel: 'warn', publicDir: false };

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
      input: { main: 'electron/main.ts', cli: 'electron/cli/index.ts', worker: 'electron/jobs/worker.ts' },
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

export async function buildAll() {
  announce('building');
  const { build } = await import('vite');
  rmSync(dist, { recursive: true, force: true });
  const packages = [];
  for (const bundle of [nodeBundle, preloadBundle, rendererBundle]) {
    packages.push(...bundledPackages(await build(bundle), bundle.root ?? root));
  }
  writeFileSync(join(dist, NOTICES), packageNotices(packages));
  writeFileSync(join(dist, '.built'), '');
}

export async function ensureBuilt() {
  const stamp = join(dist, '.built');
  const changed = Math.max(...SOURCES.map((source) => lastChange(join(root, source))));
  if (!existsSync(stamp) || statSync(stamp).mtimeMs < changed) await buildAll();
}
