import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cachePath } from './cache.js';
import { requireSupportedNode } from './node-version.js';
import { announce, packageFolder, requireWritable, root } from './process.js';

const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;
const LAST_TRY = cachePath('official-electron-tried');

/** @type {[RegExp, string][]} */
const ADVICE = [
  [
    /Application Control|blocked by group policy/i,
    'Windows blocked the library that unpacks Electron. See Smart App Control in Windows Security, or ask your administrator.',
  ],
  [
    /ERR_DLOPEN_FAILED[^]*win32|win32[^]*ERR_DLOPEN_FAILED/,
    'The library that unpacks Electron needs the Microsoft Visual C++ Redistributable. Install it, and start again.',
  ],
  [/CERT|certificate/, 'If a proxy signs your traffic, name its certificate file in NODE_EXTRA_CA_CERTS.'],
  [
    /fetch failed|Response code/,
    'Check the connection. HTTPS_PROXY names a proxy, and ELECTRON_MIRROR another source.',
  ],
];

export function installedOfficial(folder = packageFolder('electron')) {
  const pointer = join(folder, 'path.txt');
  const executable = existsSync(pointer) ? join(folder, 'dist', readFileSync(pointer, 'utf8').trim()) : undefined;
  return executable && existsSync(executable) ? executable : undefined;
}

/**
 * The installer ignores the usual proxy variables unless it is told to read them, and npm's settings always.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function withProxy(env) {
  const plain = env.http_proxy || env.HTTP_PROXY || env.npm_config_proxy;
  const secure = env.https_proxy || env.HTTPS_PROXY || env.npm_config_https_proxy || plain;
  const direct = env.no_proxy || env.NO_PROXY || env.npm_config_noproxy?.replace(/\s+/g, ',');
  const certificates = env.NODE_EXTRA_CA_CERTS || env.npm_config_cafile;
  return {
    ...env,
    ...(secure && { ELECTRON_GET_USE_PROXY: '1', https_proxy: secure, http_proxy: plain || secure }),
    ...(direct && { no_proxy: direct }),
    ...(certificates && { NODE_EXTRA_CA_CERTS: certificates }),
  };
}

/**
 * Resolves to why the installer failed and what to do about it, or to undefined if it did not.
 * @returns {Promise<string | undefined>}
 */
export function runInstaller(folder = packageFolder('electron'), env = process.env) {
  const args = ['--no-warnings', join(root, 'scripts/lib/run-installer.js'), join(folder, 'install.js')];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { env: withProxy(env) }, (error, _stdout, stderr) => {
      if (!error) return resolve(undefined);
      const lines = (stderr.trim() || error.message).split(/\r?\n/).filter((line) => !/^\s+at |^\s*$/.test(line));
      const advice = ADVICE.find(([sign]) => sign.test(stderr))?.[1] ?? [];
      return resolve([...new Set(lines)].concat(advice).join('\n  '));
    });
  });
}

/** A machine that uses the fallback retries the download once a day, and not on every start. */
export function isTimeToRetry(now = Date.now()) {
  return Math.abs(now - (statSync(LAST_TRY, { throwIfNoEntry: false })?.mtimeMs ?? 0)) >= RETRY_AFTER_MS;
}

export function noteTry() {
  try {
    mkdirSync(dirname(LAST_TRY), { recursive: true });
    writeFileSync(LAST_TRY, new Date().toISOString());
  } catch {
    // With a read-only cache, the next start tries again.
  }
}

/** Returns the executable, or says why there is none. */
export async function downloadOfficial() {
  requireSupportedNode();
  noteTry();
  requireWritable(packageFolder('electron'));
  announce('downloading Electron');
  const failure = await runInstaller();
  if (failure) announce(`Electron's installer failed:\n  ${failure}`);
  return installedOfficial();
}
