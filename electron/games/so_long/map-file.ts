import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readBer, type ReadOptions } from '../../../games/so_long/tools/ber/ber';
import { type MapReport, MAX_FILE_BYTES, refusedReport } from '../../../games/so_long/tools/ber/report';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EACCES: 'permission',
  EPERM: 'permission',
};

/** Reads and judges the map at `path`. A file that cannot be read gets a report too. */
export async function readMapFile(path: string, options: Omit<ReadOptions, 'fileName'> = {}): Promise<MapReport> {
  let bytes: Uint8Array;
  try {
    // Looks before opening, because opening a pipe would wait for a writer.
    const stats = await stat(path);
    if (!stats.isFile()) return refusedReport('unreadable', { cause: stats.isDirectory() ? 'folder' : 'special' });
    if (stats.size > MAX_FILE_BYTES) return refusedReport('too-large');
    bytes = await readFile(path);
  } catch (error) {
    const { code = 'EIO' } = error as NodeJS.ErrnoException;
    return refusedReport('unreadable', { cause: CAUSES[code] ?? 'other', detail: code });
  }
  return readBer(bytes, { ...options, fileName: basename(path) });
}

/** Every `.ber` below a folder, in order. Links to folders are not followed, and neither is `.git`. */
export async function findMapFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => null);
  // Reading it as a map will say why it cannot be read.
  if (!entries) return [folder];
  const found: string[][] = [];
  for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(entry.name === '.git' ? [] : await findMapFiles(path));
    else if (/\.ber$/i.test(entry.name)) found.push([path]);
  }
  return found.flat();
}
