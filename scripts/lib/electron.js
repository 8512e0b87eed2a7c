import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ELECTRON_LIBRARIES, ensureDebianPackages } from './debian.js';
import { fallbackElectron, fallbackFitsPlatform, fallbackIsCached } from './fallback-electron.js';
import { downloadOfficial, installedOfficial, isTimeToRetry } from './official-electron.js';
import { announce, isRoot, root, SetupError } from './process.js';
import { ensureNode20Sqlite } from './sqlite.js';

/** @typedef {{ executable: string, isFallback: boolean }} Runtime */

/** @returns {Promise<{ COMMANDS: string[], runCommand: (args: string[]) => Promise<void> }>} */
export function loadCommands() {
  return import(pathToFileURL(join(root, 'dist', 'commands.js')).href);
}

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** If a fallback is available, a failed download does not stop the start. */
async function retryOfficial() {
  try {
    return isTimeToRetry() ? await downloadOfficial() : undefined;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    announce(error.message);
    return undefined;
  }
}

/**
 * Such calls run on Node alone. On Windows, Electron would also put a blank line before their output.
 * @param {string[]} args
 */
export function asksForText(args) {
  return args.some((argument) => ['--help', '-h', '--version', '-V', '--json'].includes(argument));
}

/** @returns {Promise<Runtime>} */
export async function ensureElectron() {
  const wish = process.env.TRIO_ELECTRON || 'auto';
  if (!['auto', 'official', 'fallback'].includes(wish)) {
    throw new SetupError(`TRIO_ELECTRON must be "official" or "fallback", not "${wish}".`);
  }
  ensureDebianPackages(ELECTRON_LIBRARIES);
  if (wish !== 'fallback') {
    const download = wish === 'auto' && fallbackIsCached() ? retryOfficial : downloadOfficial;
    const executable = installedOfficial() ?? (await download());
    if (executable) return { executable, isFallback: false };
  }
  if (wish === 'official') throw new SetupError('Electron could not be installed, and TRIO_ELECTRON is "official".');
  if (!fallbackFitsPlatform) {
    throw new SetupError('Electron could not be installed, and the fallback runtime exists only for Linux x64.');
  }
  const executable = await fallbackElectron();
  await ensureNode20Sqlite();
  return { executable, isFallback: true };
}

/**
 * Chromium refuses to run as root with its sandbox on; everyone else keeps it.
 * @param {string[]} appArguments
 */
export function electronArguments(appArguments, app = root) {
  return [app, ...(isRoot ? ['--no-sandbox'] : []), ...appArguments];
}

/** @param {string} prefix how the user calls the commands that open no window */
export async function requireDisplay(prefix) {
  if (hasDisplay) return;
  const { COMMANDS } = await loadCommands();
  throw new SetupError(
    `there is no display to open the window on. These commands need none:\n\n` +
      `  ${prefix} ${COMMANDS.join(' | ')}\n  ${prefix} --help\n`,
  );
}

/**
 * Ubuntu 24.04 denies user namespaces to a program with no AppArmor profile, and Chromium then aborts.
 * @param {string} executable
 */
function explainSandboxRule(executable) {
  const rule = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
  if (isRoot || !existsSync(rule) || readFileSync(rule, 'utf8').trim() !== '1') return;
  const helper = `'${join(dirname(executable), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  announce(
    `this system restricts user namespaces. If the message above is about the sandbox, install the .deb, or run:\n\n` +
      `sudo chown root ${helper} && sudo chmod 4755 ${helper}\n`,
  );
}

/** @param {string[]} appArguments */
export async function openWindow(appArguments) {
  const { executable } = await ensureElectron();
  const app = spawn(executable, electronArguments(appArguments), { stdio: 'inherit' });
  process.on('SIGTERM', () => app.kill());
  /** @type {(number | string | null)[]} */
  const [status, signal] = await once(app, 'exit');
  if (signal === 'SIGTRAP' || signal === 'SIGABRT') explainSandboxRule(executable);
  return Number(status ?? 1);
}
