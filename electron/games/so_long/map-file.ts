import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { type MapReport, MAX_FILE_BYTES, readBer, refusedReport } from '../../../games/so_long/tools/ber/ber';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EACCES: 'permission',
  EPERM: 'permission',
};

/** Reads and judges the map at `path`. A file that cannot be read gets a report too. */
export async function readMapFile(path: string, options: { enemiesAsFloor?: boolean } = {}): Promise<MapReport> {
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
