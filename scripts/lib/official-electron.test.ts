import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { packageFolder } from './process.js';

const scratch = mkdtempSync(join(tmpdir(), 'trio-installer-'));
vi.stubEnv('TRIO_CACHE', scratch);
const { isTimeToRetry, noteTry, runInstaller } = await import('./official-electron.js');
afterAll(() => rmSync(scratch, { recursive: true }));

/** Electron's real installer, with nothing installed yet. `extractor` replaces the library that unpacks the download. */
function freshPackage(extractor = ''): string {
  const folder = mkdtempSync(join(scratch, 'electron-'));
  for (const file of ['install.js', 'package.json', 'checksums.json']) {
    cpSync(join(packageFolder('electron'), file), join(folder, file));
  }
  const library = join(folder, 'node_modules/@electron-internal/extract-zip');
  mkdirSync(library, { recursive: true });
  writeFileSync(join(library, 'index.js'), extractor);
  mkdirSync(join(folder, 'node_modules/@electron'));
  const downloader = createRequire(join(packageFolder('electron'), 'install.js')).resolve('@electron/get');
  writeFileSync(
    join(folder, 'node_modules/@electron/get.js'),
    `module.exports = require(${JSON.stringify(downloader)});`,
  );
  return folder;
}

/** A fake mirror or proxy that refuses every request. */
async function refuser(): Promise<{ server: Server; url: string; asked: string[] }> {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    response.writeHead(404).end();
  });
  server.on('connect', (request, socket) => {
    asked.push(request.url!);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, asked };
}

const from = (mirror: string): NodeJS.ProcessEnv => ({ ELECTRON_MIRROR: mirror, electron_config_cache: scratch });

/** Wine 8 refuses the keep-alive that `fetch` sets on a socket, so no request gets out there. */
const fetching = test.skipIf(process.env.TRIO_WINE);

fetching('a connection that is cut is named, and not only as "fetch failed"', async () => {
  const { server, url } = await refuser();
  server.removeAllListeners('request').on('request', (request) => request.socket.destroy());
  expect(await runInstaller(freshPackage(), from(url))).toMatch(/(other side closed|ECONNRESET)[^]*HTTPS_PROXY/);
});

fetching.each(['HTTPS_PROXY', 'npm_config_https_proxy', 'npm_config_proxy'])('the download obeys %s', async (name) => {
  const [mirror, proxy] = [await refuser(), await refuser()];
  const secureMirror = mirror.url.replace('http:', 'https:');
  expect(await runInstaller(freshPackage(), { ...from(secureMirror), [name]: proxy.url })).toMatch(/Proxy.*403/);
  expect(proxy.asked).toEqual([new URL(mirror.url).host]);
});

fetching('a host that is exempt from the proxy is asked directly, and its answer is shown with no stack', async () => {
  const [mirror, proxy] = [await refuser(), await refuser()];
  const env = { ...from(mirror.url), HTTP_PROXY: proxy.url, npm_config_noproxy: '127.0.0.1' };
  const failure = await runInstaller(freshPackage(), env);
  expect(failure).toContain('Response code 404');
  expect(failure).not.toContain(' at ');
  expect(proxy.asked).toEqual([]);
});

test('a missing Visual C++ runtime is named before anything is downloaded', async () => {
  const mirror = await refuser();
  const extractor = `
    const cause = new Error('The specified module could not be found. index.win32-x64-msvc.node');
    throw new Error('Cannot find native binding.', { cause: Object.assign(cause, { code: 'ERR_DLOPEN_FAILED' }) });`;
  expect(await runInstaller(freshPackage(extractor), from(mirror.url))).toMatch(/could not be found[^]*Visual C\+\+/);
  expect(mirror.asked).toEqual([]);
});

test('the official runtime is tried again after a day', () => {
  const inHours = (hours: number): number => Date.now() + hours * 3_600_000;
  expect(isTimeToRetry()).toBe(true);
  noteTry();
  expect([0, 23, 25].map((hours) => isTimeToRetry(inHours(hours)))).toEqual([false, false, true]);
});
