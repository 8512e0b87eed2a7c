import { app } from 'electron';
import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { WindowOptions } from '../cli/program';
import type { OpenRequest } from './open-requests';

// On Linux the message is limited to 32 KiB and cut at zero bytes, so it travels deflated and as Base64.
function pack({ files, game, player }: WindowOptions): { request: string } {
  return { request: deflateSync(JSON.stringify({ files, game, player })).toString('base64') };
}

/** Reads Chromium's lock, which names the process that holds it. */
function isLockHeld(folder: string): boolean {
  if (process.platform === 'win32') return existsSync(join(folder, 'lockfile'));
  try {
    return process.kill(Number(readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1)), 0);
  } catch {
    return false;
  }
}

/** Returns false if another window has this data folder, and has been handed the options. */
export function claimFolder(folder: string, options: WindowOptions): boolean {
  // Electron gives the same answer when the lock cannot be written, and then there is nobody to hand over to.
  return app.requestSingleInstanceLock(pack(options)) || !isLockHeld(folder);
}

export function onLaterLaunch(listener: (request: OpenRequest) => void): void {
  app.on('second-instance', (_event, _argv, _directory, data) => {
    void import('./handover').then(({ readHandover }) => listener(readHandover(data)));
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    listener({ files: [path], startAtOnce: true });
  });
}
