import { app } from 'electron';
import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import * as z from 'zod/mini';
import type { WindowOptions } from '../cli/program';
import * as schema from '../ipc/schemas';
import type { Errand } from './inbox';

const handover = z.object({
  files: z.array(z.string()),
  game: z.optional(schema.game),
  player: z.optional(schema.playerName),
});

// On Linux the message is limited to 32 KiB and cut at zero bytes, so it travels deflated and as Base64.
function pack({ files, game, player }: WindowOptions): { errand: string } {
  return { errand: deflateSync(JSON.stringify({ files, game, player })).toString('base64') };
}

function unpack(data: unknown): Errand {
  const { errand } = z.object({ errand: z.string() }).parse(data);
  return { ...handover.parse(JSON.parse(inflateSync(Buffer.from(errand, 'base64')).toString())), startAtOnce: true };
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

export function onLaterLaunch(listener: (errand: Errand) => void): void {
  app.on('second-instance', (_event, _argv, _directory, data) => listener(unpack(data)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    listener({ files: [path], startAtOnce: true });
  });
}
