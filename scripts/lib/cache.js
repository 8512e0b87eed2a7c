import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const cacheFolder =
  process.env.TRIO_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'), 'trio-arcade');

/** @param {string} name */
export function cachePath(name) {
  return join(cacheFolder, name);
}

/**
 * Makes a folder once per machine. It gets its name only when whole, so an interrupted set-up starts again.
 * @param {string} name
 * @param {(output: string, scratch: string) => Promise<void> | void} make
 */
export async function cached(name, make) {
  const folder = cachePath(name);
  if (existsSync(folder)) return folder;
  mkdirSync(cacheFolder, { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder, 'partial-'));
  try {
    const output = join(scratch, 'output');
    mkdirSync(output);
    await make(output, scratch);
    if (!existsSync(folder)) renameSync(output, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}
