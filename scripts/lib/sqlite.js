import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyAll } from './copy.js';
import { cached } from './cache.js';
import { ensureDebianPackages } from './debian.js';
import { announce, npmCall, packageFolder, requireWritable, runBeside } from './process.js';

const BINARY = 'better_sqlite3.node';

/** Where `ensureNode20Sqlite` puts its binary, inside the package. */
export const NODE_20_BINARY = `build/Release/${BINARY}`;

/** The binaries that better-sqlite3 ships need Node-API 10, and crash a runtime without it. */
export const nodeNeedsOwnSqlite = Number(process.versions.napi) < 10;

/** @type {Promise<void> | undefined} */
let installing;

/** Compiles better-sqlite3 for Node 20 and Electron 33, and puts it where the package looks first. */
export function ensureNode20Sqlite() {
  return (installing ??= install());
}

async function install() {
  const installed = packageFolder('better-sqlite3');
  const release = join(installed, 'build/Release');
  if (existsSync(join(release, BINARY))) return;
  requireWritable(installed);
  /** @type {{ version: string }} */
  const { version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));

  const folder = await cached(
    `better-sqlite3-${version}-${process.platform}-${process.arch}`,
    async (output, scratch) => {
      announce('compiling SQLite for Node 20; this takes about a minute, once');
      ensureDebianPackages(['g++', 'make', 'python3']);
      const copy = join(scratch, 'better-sqlite3');
      copyAll(installed, copy);
      copyAll(packageFolder('node-addon-api'), join(copy, 'node_modules/node-addon-api'));
      const recipe = join(copy, 'binding.gyp');
      writeFileSync(recipe, readFileSync(recipe, 'utf8').replace('NAPI_VERSION=10', 'NAPI_EXPERIMENTAL'));
      // The package's own -O3 takes much longer to compile.
      const env = { ...process.env, JOBS: 'max', CFLAGS: '-O1', CXXFLAGS: '-w -O1' };
      const build = ['run', '--loglevel=error', 'build-release'];
      await runBeside(...npmCall(build, { cwd: copy, env, stdio: ['ignore', 'ignore', 2] }));
      copyFileSync(join(copy, 'build/Release', BINARY), join(output, BINARY));
    },
  );
  mkdirSync(release, { recursive: true });
  copyFileSync(join(folder, BINARY), join(release, BINARY));
}
