import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readBer, type ReadOptions } from '../../../../games/so_long/ber/ber';
import { type MapReport, MAX_FILE_BYTES, refusedReport } from '../../../../games/so_long/ber/report';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EACCES: 'permission',
  EPERM: 'permission',
};

/** A file's bytes, or the report that says why they cannot be had. */
export async function mapBytes(path: string): Promise<Uint8Array | MapReport> {
  try {
    // Looks before opening, because opening a pipe would wait for a writer.
    const stats = await stat(path);
    if (!stats.isFile()) return refusedReport('unreadable', { cause: stats.isDirectory() ? 'folder' : 'special' });
    return stats.size > MAX_FILE_BYTES ? refusedReport('too-large') : await readFile(path);
  } catch (error) {
    const { code = 'EIO' } = error as NodeJS.ErrnoException;
    return refusedReport('unreadable', { cause: CAUSES[code] ?? 'other', detail: code });
  }
}

/** Reads and judges the map at `path`. A file that cannot be read gets a report too. */
export async function readMapFile(path: string, options: Omit<ReadOptions, 'fileName'> = {}): Promise<MapReport> {
  const bytes = await mapBytes(path);
  return bytes instanceof Uint8Array ? readBer(bytes, { ...options, fileName: basename(path) }) : bytes;
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** Differs once the file has been written, replaced or removed. */
export function stampOf(path: string): Promise<string> {
  return stat(path).then(
    ({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs].join(),
    ({ code = 'EIO' }: NodeJS.ErrnoException) => code,
  );
}

interface Walk {
  /** How many more entries of any kind it may pass. */
  entries: number;
  /** Called before the folder is listed. */
  onFolder?(path: string): Promise<void>;
  onOtherFile?(path: string): void;
}

/** Like `findMapFiles`, but it stops when it has used up its entries. */
export async function walkFolder(folder: string, walk: Walk): Promise<string[]> {
  await walk.onFolder?.(folder);
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => null);
  // Reading it as a map will say why it cannot be read.
  if (!entries) return [folder];
  const found: string[][] = [];
  for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    if (--walk.entries < 0) break;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(entry.name === '.git' ? [] : await walkFolder(path, walk));
    else if (/\.ber$/i.test(entry.name)) found.push([path]);
    else walk.onOtherFile?.(path);
  }
  return found.flat();
}

/** Every `.ber` below a folder, in order. Links to folders are not followed, and neither is `.git`. */
export function findMapFiles(folder: string): Promise<string[]> {
  return walkFolder(folder, { entries: Infinity });
}
