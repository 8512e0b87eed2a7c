import { type FileHandle, open, rm, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Problem, toProblemData } from '../../games/core/problem';
import { renamePatiently } from './rename';

/** A function fills the open file itself. A Problem that it throws is passed on as it is. */
type Content = string | Uint8Array | ((file: FileHandle) => Promise<void>);

async function fill(path: string, content: Content, flush: boolean): Promise<void> {
  const file = await open(path, 'w');
  try {
    await (typeof content === 'function' ? content(file) : file.writeFile(content));
    if (flush) await file.sync();
  } finally {
    await file.close();
  }
}

/**
 * Writes a temporary file and then renames it, so that a full disk never leaves half a file in place of a good one. The
 * `atomically` package takes only content that is all in memory, which an archive is not, so only its rename is used.
 */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    const existing = await stat(path).catch(() => undefined);
    // Renaming would replace a device or a pipe, instead of writing to it.
    if (existing && !existing.isFile()) return await fill(path, content, false);
    await fill(partial, content, true);
    await renamePatiently(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw error instanceof Problem
      ? error
      : new Problem('cannot-write', { file: basename(path), ...toProblemData(error).values });
  }
}
