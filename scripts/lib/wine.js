import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cached, cachePath } from './cache.js';
import { ensureDebianPackages } from './debian.js';
import { announce, run, SetupError } from './process.js';

const PACKAGES = ['wine', 'wine64', 'binutils-mingw-w64-x86-64'];
const NODE_VERSION = '22';
const PREFIX = `wine-node-${NODE_VERSION}`;

/** Rust programs, such as Vite's bundler, take their random bytes from this library, which Wine 8 lacks. */
const FORWARDER = 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n';

/** Where Windows' own installer puts Node. */
const NODE_FOLDER = 'Program Files/nodejs';
export const DRIVE_C = join(cachePath(PREFIX), 'drive_c');
export const NODE = join(DRIVE_C, NODE_FOLDER, 'node.exe');
export const NPM = `C:/${NODE_FOLDER}/node_modules/npm/bin/npm-cli.js`.replaceAll('/', '\\');

/** @param {string} prefix */
function environment(prefix) {
  // Under `npm test`, some of npm's variables name this system's programs and folders.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE$|INIT_CWD$|TRIO_|XDG_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    WINEPREFIX: prefix,
    WINEPATH: `C:/${NODE_FOLDER}`.replaceAll('/', '\\'),
    WINEDEBUG: '-all',
    // No offer to download Mono or Gecko, no entry in the desktop's menus, and no window.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    DISPLAY: '',
    // Wine reads file names in the locale's encoding.
    LC_ALL: 'C.UTF-8',
  };
}

/**
 * @param {string} prefix
 * @param {string} scratch
 */
function makePrefix(prefix, scratch) {
  announce(`setting up Wine and Windows' Node ${NODE_VERSION}; this takes about 800 MB, once`);
  /** @type {import('./process.js').SpawnOptions} */
  const options = { env: environment(prefix), stdio: 'ignore' };
  run('wine', ['wineboot', '--init'], options);
  run('wine', ['winecfg', '-v', 'win10'], options);
  // The server writes the registry as it ends, and the folder is about to be moved.
  run('wineserver', ['--wait'], options);
  const drive = join(prefix, 'drive_c');
  const exports = join(scratch, 'forwarder.def');
  writeFileSync(exports, FORWARDER);
  const library = join(drive, 'windows/system32/bcryptprimitives.dll');
  run('x86_64-w64-mingw32-ld', ['--shared', '-e', '0', exports, '-o', library]);
  const from = ['--platform', 'win-64', '--override-channels', '--channel', 'conda-forge'];
  const download = join(scratch, 'node');
  run('micromamba', ['create', '--yes', '--prefix', download, ...from, `nodejs=${NODE_VERSION}`], {
    stdio: ['ignore', 'ignore', 2],
  });
  run('mv', [download, join(drive, NODE_FOLDER)]);
}

/** Makes a Windows of Wine's with Node in it, once per machine. */
export async function ensureWine() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError('the tests under Wine need Linux on x64. On Windows itself, "npm test" runs the same ones.');
  }
  if (!existsSync(NODE) && spawnSync('micromamba', ['--version']).error) {
    throw new SetupError(
      "micromamba is missing. It fetches Windows' Node from conda-forge: install it, and try again.",
    );
  }
  ensureDebianPackages(PACKAGES);
  await cached(PREFIX, makePrefix);
}

/**
 * Runs Windows' Node, and shows what it prints.
 * @param {string[]} args
 * @param {string} cwd
 * @param {Record<string, string>} [variables]
 */
export async function runWindowsNode(args, cwd, variables = {}) {
  // That Node cannot write to a pipe or a terminal of Linux's, so it writes to a file, which `tail` follows.
  const folder = mkdtempSync(join(tmpdir(), 'trio-wine-'));
  const log = join(folder, 'output');
  const file = openSync(log, 'a');
  try {
    const env = { ...environment(cachePath(PREFIX)), ...variables };
    const node = spawn('wine', [NODE, ...args], { cwd, env, stdio: ['ignore', file, file] });
    const tail = spawn('tail', ['-n', '+1', '-s', '0.1', '-f', `--pid=${node.pid}`, log], { stdio: 'inherit' });
    const [[status]] = await Promise.all([once(node, 'exit'), once(tail, 'exit')]);
    if (status !== 0) throw new SetupError(`"node ${args.join(' ')}" failed under Wine: exit status ${status}`);
  } finally {
    closeSync(file);
    rmSync(folder, { recursive: true });
  }
}
