import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { causeOf, Problem } from '../games/core/problem';

/** Writes beside the file and then renames, so that a full disk never leaves half a file in place of a good one. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    const existing = await stat(path).catch(() => undefined);
    // Renaming would replace a device or a pipe, instead of writing to it.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    await writeFile(partial, content, { flush: true });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new Problem('cannot-write', { file: basename(path), cause: causeOf(error) });
  }
}
