import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:child_process').SpawnSyncOptions} SpawnOptions */

export const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
export const isRoot = process.getuid?.() === 0;

/** A failure whose message is all that the user needs: no stack trace is shown. */
export class SetupError extends Error {}

/**
 * Set-up talks on standard error, so that a command's own output stays clean.
 * @param {string} message
 */
export function announce(message) {
  process.stderr.write(`trio-arcade: ${message}\n`);
}

/** @type {SpawnOptions} */
const USUAL = { cwd: root, stdio: ['ignore', 2, 2] };

/**
 * @param {string[]} words
 * @param {number | null} status
 * @param {Error} [error]
 */
function failure(words, status, error) {
  return new SetupError(`"${words.join(' ')}" failed: ${error?.message ?? `exit status ${status}`}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { ...USUAL, ...options });
  if (status !== 0) throw failure([command, ...args], status, error);
}

/**
 * Like `run`, while other work goes on.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function runBeside(command, args, options = {}) {
  return new Promise((succeed, fail) => {
    spawn(command, args, { ...USUAL, ...options })
      .once('error', (error) => fail(failure([command, ...args], null, error)))
      .once('exit', (status) => (status === 0 ? succeed() : fail(failure([command, ...args], status))));
  });
}

/**
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {[string, string[], SpawnOptions]}
 */
export function npmCall(args, options = {}) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return [process.execPath, [script, ...args], options];
  // On Windows npm is a batch file, which only a shell can start.
  return ['npm', args, { shell: process.platform === 'win32', ...options }];
}

/**
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function npm(args, options) {
  run(...npmCall(args, options));
}

/** @param {string} name */
export function packageFolder(name) {
  return dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

/**
 * The first start adds binaries to installed packages, which `sudo npm install -g` leaves read-only.
 * @param {string} folder
 */
export function requireWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    throw new SetupError(
      `the first start must write to ${folder}, and may not. ` +
        'Install without sudo instead: npm install --global --prefix ~/.local TARBALL',
    );
  }
}

/**
 * The command line that starts a development tool with this Node.
 * @param {string} script a path inside node_modules
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function tool(script, args) {
  return [process.execPath, [join(root, 'node_modules', script), ...args]];
}

/** @param {() => Promise<number | void> | number | void} task resolves to the exit status */
export async function runScript(task) {
  try {
    process.exitCode = (await task()) ?? process.exitCode;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    announce(error.message);
    process.exitCode = 1;
  }
}
