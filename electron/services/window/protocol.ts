import { protocol, type ProtocolResponse } from 'electron';
import { readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';

const SCHEME = 'arcade';
export const APP_URL = `${SCHEME}://app/`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

function fileAt(folder: string, url: string): ProtocolResponse | undefined {
  const { pathname } = new URL(url);
  const path = join(folder, pathname === '/' ? 'index.html' : pathname);
  const type = TYPES[extname(path)];
  if (!type || !url.startsWith(APP_URL) || !path.startsWith(folder + sep)) return undefined;
  const headers = { 'Content-Type': type, 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' };
  try {
    return { data: readFileSync(path), headers };
  } catch {
    return undefined;
  }
}

/** Serves the built shell from `folder`, and nothing else. */
export function serveShell(folder: string): void {
  // Its successor, `protocol.handle`, loads all of Node's fetch, which the start would wait for.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) =>
    respond(fileAt(folder, url) ?? { statusCode: 404, data: Buffer.alloc(0) }),
  );
}
