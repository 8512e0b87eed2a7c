import { app } from 'electron';
import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Piece } from './handover';
import type { OpenRequest } from '../services/context/open-requests';
import type { WindowOptions } from '../system/window-options';

const PIECE_LENGTH = 8 << 10;

/** On Linux a message is limited to 32 KiB and cut at zero bytes, so a request travels as pieces of Base64. */
function pack({ files, game, player, versus }: WindowOptions): Piece[] {
  const text = deflateSync(JSON.stringify({ files, game, player, versus })).toString('base64');
  const length = Math.ceil(text.length / PIECE_LENGTH);
  return Array.from({ length }, (_, index) => ({
    sender: process.pid,
    request: text.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH),
    more: index < length - 1,
  }));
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
  return pack(options).some((piece) => app.requestSingleInstanceLock(piece) || !isLockHeld(folder));
}

export function onLaterLaunch(listener: (request: OpenRequest) => void): void {
  let receiver: Promise<(data: unknown) => void> | undefined;
  app.on('second-instance', (_event, _argv, _directory, data) => {
    receiver ??= import('./handover').then(({ receiveHandovers }) => receiveHandovers(listener));
    void receiver.then((receive) => receive(data));
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    listener({ files: [path], startAtOnce: true });
  });
}
