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

/**
 * The log's library would load Node's whole HTTP stack at every start, for sending logs to a server.
 * @type {import('vite').Plugin}
 */
const withoutRemoteLog = {
  name: 'without-remote-log',
  load: (id) => (/electron-log.src.node.transports.remote\.js$/.test(id) ? 'module.exports = () => null;' : null),
};

/**
 * To `import` one of Node's own modules runs all its getters, which load much that nothing here uses. `require` does not.
 * @type {import('vite').Plugin}
 */
const requireExternals = {
  name: 'require-externals',
  enforce: 'pre',
  resolveId(source, _importer, { kind }) {
    if (!/^node:|^better-sqlite3$/.test(source) || source === 'node:module') return null;
    return kind === 'import-statement' ? `\0require/${source}.cjs` : { id: source, external: true };
  },
  load(id) {
    const name = /^\0require\/(.+)\.cjs$/.exec(id)?.[1];
    return name && `module.exports = require('${name}');`;
  },
};

/** @typedef {'service' | 'commands' | 'jobs' | 'demos' | 'translations'} LazyPart */

/**
 * Which lazily loaded part of a game an `import()` names, if any.
 * @param {string} source
 * @param {string} importer
 * @returns {LazyPart | undefined}
 */
function lazyPart(source, importer) {
  if (/\/(pt-BR|ru)$/.test(source)) return 'translations';
  if (importer.endsWith('mode.ts') && source.startsWith('./bots/')) return 'demos';
  if (!/electron.games.\w+.backend\.ts$/.test(importer)) return undefined;
  // Archives are read and written by jobs, so a game's records count as those.
  if (source === './service') return 'service';
  return source.startsWith('./commands/') ? 'commands' : 'jobs';
}

/**
 * Every program imports the whole list of games, and would otherwise get files for the parts that it never loads.
 * @param {LazyPart[]} used
 * @returns {import('vite').Plugin}
 */
function onlyParts(used) {
  return {
    name: 'only-parts',
    enforce: 'pre',
    resolveId(source, importer, { kind }) {
      const part = kind === 'dynamic-import' && importer && lazyPart(source, importer);
      return part && !used.includes(part) ? { id: `${part}-not-in-this-bundle`, external: true } : null;
    },
  };
}

/**
 * Each file that Node loads costs time, so each program is built apart, with all that it starts with in one file.
 * @param {string} name
 * @param {Record<string, string>} input
 * @param {LazyPart[]} parts those that the program can load
 * @param {{ name: string, test: RegExp }[]} [groups] more files, each with all that its modules import
 * @returns {Config}
 */
function nodeBundle(name, input, parts, groups = []) {
  const start = { name: 'start', tags: /** @type {['$initial']} */ (['$initial']), test: isShared(input) };
  return {
    ...shared,
    plugins: [requireExternals, withoutRemoteLog, onlyParts(parts)],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: dist,
      emptyOutDir: false,
      rolldownOptions: {
        external: ['electron', ...builtinModules],
        input,
        output: { chunkFileNames: `${name}/[name].js`, codeSplitting: { groups: [start, ...groups] }, comments: false },
      },
    },
  };
}

/**
 * An entry that awaits at its top level must stay out of the file that its lazy parts import, or each waits for the other.
 * @param {Record<string, string>} input
 */
function isShared(input) {
  return (/** @type {string} */ id) => !Object.values(input).some((entry) => id.endsWith(entry));
}

export const mainBundle = nodeBundle(
  'main',
  { main: 'electron/app/main.ts' },
  ['service', 'commands', 'demos', 'translations'],
  [{ name: 'services', test: /electron.(app.services|games.+service)\.ts$/ }],
);
export const workerBundle = nodeBundle('worker', { worker: 'electron/app/worker.ts' }, ['jobs']);
const commandBundle = nodeBundle('cli', { cli: 'electron/cli/main.ts', commands: 'electron/cli/index.ts' }, [
  'commands',
  'demos',
]);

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
    lib: { entry: 'electron/app/preload.ts', formats: ['cjs'], fileName: () => 'preload.cjs' },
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
  for (const bundle of [mainBundle, workerBundle, commandBundle, preloadBundle, rendererBundle]) {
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
